/* Before the program that this is linked into starts, it is forked once for each run. That is far
   quicker than a new sandbox. cli/processes.py has the other end, and refills the standard files.

   On the socket HORSEPATH_SOCKET it reads "MICROSECONDS MOST_OUTPUT\n" for each run, and answers
   "STATUS MICROSECONDS IS_CLEAN\n". A negative status is a signal. */

#ifndef _WIN32
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static long microseconds(struct timeval time) { return time.tv_sec * 1000000 + time.tv_usec; }

static int files_here(void) {
  int count = 0;
  DIR *folder = opendir(".");
  while (readdir(folder)) count++;
  closedir(folder);
  return count;
}

__attribute__((constructor(101))) static void repeat(void) {
  int socket = atoi(getenv("HORSEPATH_SOCKET")), status;
  FILE *orders = fdopen(socket, "r");
  long limit, most;
  struct rusage used;
  int files = files_here();
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1); /* so that a process that a run leaves behind becomes ours */
#endif
  while (fscanf(orders, "%ld %ld", &limit, &most) == 2) {
    pid_t child = fork();
    if (!child) {
      close(socket);
      setrlimit(RLIMIT_FSIZE, &(struct rlimit){most, most});
      setitimer(ITIMER_PROF, &(struct itimerval){{0, 0}, {limit / 1000000, limit % 1000000}}, 0);
      return;
    }
    if (child < 0 || wait4(child, &status, 0, &used) < 0) break;
    int is_clean = waitpid(-1, 0, WNOHANG) < 0 && files_here() == files;
    dprintf(socket, "%d %ld %d\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
            microseconds(used.ru_utime) + microseconds(used.ru_stime), is_clean);
  }
  _exit(0);
}
#endif

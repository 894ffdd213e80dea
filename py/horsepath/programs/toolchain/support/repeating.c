/* Linked into a native program with many variants. Before the program starts, this forks it once
   for each input, which is far quicker than starting it anew.

   It reads "MICROSECONDS MOST_OUTPUT\n", and then "SIZE\n" and the bytes of each input. For each it
   writes "STATUS SIZE\n" and the output. A negative status is a signal. */

#ifndef _WIN32
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void repeat(void) {
  long microseconds, most, size;
  FILE *jobs = fdopen(dup(0), "r");
  int input = fileno(tmpfile()), output = fileno(tmpfile()), status;
  if (fscanf(jobs, "%ld %ld", &microseconds, &most) != 2) _exit(2);
  while (fscanf(jobs, "%ld", &size) == 1 && fgetc(jobs) == '\n') {
    char *bytes = malloc(size + most);
    (void)!ftruncate(input, 0), (void)!ftruncate(output, 0);
    (void)!pwrite(input, bytes, fread(bytes, 1, size, jobs), 0);
    lseek(input, 0, SEEK_SET), lseek(output, 0, SEEK_SET);
    if (!fork()) {
      close(fileno(jobs)); /* or its exit would move the parent's place in the file */
      dup2(input, 0), dup2(output, 1), close(2);
      setrlimit(RLIMIT_FSIZE, &(struct rlimit){most, most});
      signal(SIGXFSZ, SIG_DFL);
      setitimer(ITIMER_PROF, &(struct itimerval){{0, 0}, {microseconds / 1000000, microseconds % 1000000}}, 0);
      return;
    }
    wait(&status);
    size = pread(output, bytes, most, 0);
    dprintf(1, "%d %ld\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), size);
    (void)!write(1, bytes, size);
    free(bytes);
  }
  _exit(0);
}
#endif

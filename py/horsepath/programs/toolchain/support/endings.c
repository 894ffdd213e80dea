/* Linked into native programs. When one is stopped or crashes, this saves what it has printed, and
   says if the stack or the memory ran out. */

void (*horsepath_last_words)(void); /* recorder.c sets it */

#ifndef _WIN32
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define SAY(words) (void)!write(2, words, sizeof words - 1)

static uintptr_t stack_end;

static void end(int number, siginfo_t *info, void *context) {
  /* A frame may begin a little above the stack's end, and a large one reach far below it. */
  uintptr_t below = stack_end + (1 << 20) - (uintptr_t)info->si_addr;
  if ((number == SIGSEGV || number == SIGBUS) && below < 32 << 20) SAY("[stack overflow]\n");
  else if (number != SIGINT && number != SIGPROF && errno == ENOMEM) SAY("[out of memory]\n");
  if (horsepath_last_words) horsepath_last_words();
  fflush(stdout); /* not safe in a handler, but the program is lost already */
  raise(number);
}

__attribute__((constructor)) static void watch(void) {
  static char spare[1 << 16];
  static const int endings[] = {SIGINT, SIGPROF, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  stack_t stack = {.ss_sp = spare, .ss_size = sizeof spare};
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER};
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  stack_end = (uintptr_t)&limit - limit.rlim_cur;
  action.sa_sigaction = end;
  sigaltstack(&stack, NULL);
  for (unsigned i = 0; i < sizeof endings / sizeof *endings; i++) sigaction(endings[i], &action, NULL);
}
#endif

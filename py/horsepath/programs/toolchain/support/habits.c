/* Linked into every C and C++ program, in the page and natively: what a program written for a
   Windows console calls. What has a standard name is weak, so that a program may define its own. */

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define REPLACEABLE /* MinGW's linker does not resolve weak definitions across files */
#else
#define REPLACEABLE __attribute__((weak))
#endif

int horsepath_stop(const char *reason, int line) {
  fflush(stdout);
  fprintf(stderr, "[stopped on line %d: %s]\n", line, reason);
  exit(1);
}

/* A call that dialect.py could not see, as in a macro, starts no command either. */
REPLACEABLE int system(const char *command) { return -1; }

char *horsepath_gets(char *line, ...) {
  int c, length = 0;
  while ((c = getchar()) != EOF && c != '\n') line[length++] = c;
  if (c == EOF && !length) return NULL;
  line[length] = 0;
  return line;
}

REPLACEABLE char *gets(char *line) { return horsepath_gets(line); }

/* scanf_s is scanf with a size after each %s, %c and %[. */
int horsepath_scanf(const char *format, ...) {
  void *to[16] = {0};
  int count = 0;
  va_list arguments;
  va_start(arguments, format);
  for (const char *at = format; count < 16 && (at = strchr(at, '%')) && *++at; at++) {
    if (*at == '%' || *at == '*') continue;
    at += strspn(at, "0123456789hlLjzt");
    if (!*at) break;
    to[count++] = va_arg(arguments, void *);
    if (strchr("sc[", *at)) va_arg(arguments, unsigned);
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
               to[10], to[11], to[12], to[13], to[14], to[15]);
}

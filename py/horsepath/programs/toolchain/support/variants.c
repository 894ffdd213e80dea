/* Linked into a build of variants, in place of recorder.c, whose large tables would have to be put
   back after every run. The input begins with pairs of numbers, of 32 bytes each. The first has
   the steps that the run may take, and how many more follow. Each of those is a place, and the edit
   to choose there. The output ends with the steps that it took. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <horsepath_recorder.h>

hp_int hp_steps_left;
short hp_choices[1 << 16];
static hp_int steps_allowed;

void hp_out_of_steps(void) {
  hp_steps_left = INT64_MAX; /* destructors may run yet */
  exit(HP_OUT_OF_STEPS);
}

static void print_steps(void) { printf("\x1E%lld", steps_allowed - hp_steps_left); }

static hp_int read_pair(hp_int *second) {
  char pair[33] = "", *rest;
  (void)!read(0, pair, 32);
  hp_int first = strtoll(pair, &rest, 10);
  *second = strtoll(rest, NULL, 10);
  return first;
}

__attribute__((constructor(102))) static void start(void) {
  hp_int count, edit;
  hp_steps_left = steps_allowed = read_pair(&count);
  while (count--) {
    hp_int place = read_pair(&edit);
    hp_choices[place] = edit;
  }
  atexit(print_steps);
}

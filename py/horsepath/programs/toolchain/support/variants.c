/* Linked into a build of variants, in place of recorder.c, whose large tables would have to be put
   back after every run. The first 32 bytes of the input say how many steps the run may take, and
   which variant to be. The output ends with the steps that it took. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <horsepath_recorder.h>

hp_int hp_steps_left, hp_variant;
static hp_int steps_allowed;

void hp_out_of_steps(void) {
  hp_steps_left = INT64_MAX; /* destructors may run yet */
  exit(HP_OUT_OF_STEPS);
}

static void print_steps(void) { printf("\x1E%lld", steps_allowed - hp_steps_left); }

__attribute__((constructor(102))) static void start(void) {
  char header[33] = "", *rest;
  (void)!read(0, header, 32);
  hp_steps_left = steps_allowed = strtoll(header, &rest, 10);
  hp_variant = strtoll(rest, NULL, 10);
  atexit(print_steps);
}

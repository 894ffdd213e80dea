/* Linked into every program in the page: its end of what running.js provides. */

#include <stdio.h>
#include <string.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name)))
#define FOR_PAGE(name) __attribute__((export_name(#name)))

FROM_PAGE(look_at_clock) void page_look_at_clock(void);
FROM_PAGE(out_of_memory) void page_out_of_memory(void);
FROM_PAGE(fills_new_memory) int page_fills_new_memory(void);

void (*horsepath_last_words)(void); /* recorder.c sets it */

FOR_PAGE(tick) void horsepath_tick(void) { page_look_at_clock(); }
FOR_PAGE(flush) void horsepath_flush(void) { fflush(stdout); }

FOR_PAGE(finish) void horsepath_finish(void) {
  if (horsepath_last_words) horsepath_last_words();
  fflush(stdout);
}

void *__real_malloc(size_t size);

void *__wrap_malloc(size_t size) {
  static int fills = -1;
  void *block = __real_malloc(size);
  if (!block) page_out_of_memory();
  if (fills < 0) fills = page_fills_new_memory();
  return fills ? memset(block, 0xFE, size) : block;
}

/* Linked into an instrumented program: it counts steps, and writes the log that tracing/log.py
   describes. The first 32 bytes of the input are two numbers for it: the steps that the run may
   take, and how many records to log. */

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <horsepath_recorder.h>

enum { LINES = 1 << 18, SITES = 4096, LAST_STEPS = 6000, MOST_SIDE = 1100, MOST_CELLS = 1 << 23 };
enum { SWEEPS_LOGGED = 600 };

hp_int hp_steps_left, hp_line, hp_is_logging, hp_is_ending;
hp_int hp_counts[LINES + 1], hp_costs[LINES + 1];
extern void (*horsepath_last_words)(void);

static hp_int steps_allowed, records_left, cells_left = MOST_CELLS;
static char text[1 << 16], values[512];
static size_t text_size, values_size;

static void flush(void) {
  (void)!write(2, text, text_size);
  text_size = 0;
}

/* Whole records are written at a time, so that the program's own messages cannot split one. */
static void record(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (text_size > sizeof text - 1024) flush();
  text[text_size++] = 0x1E;
  text_size += vsprintf(text + text_size, format, arguments);
  text[text_size++] = '\n';
  va_end(arguments);
  if (hp_is_logging && --records_left < 0) hp_is_logging = 0, record("[\"cut\"]");
}

static const char *written(hp_number value) {
  static char digits[48];
  int is_unset = value == (int32_t)0xFEFEFEFE || value == (int32_t)0xAAAAAAAA ||
                 value == (int64_t)0xFEFEFEFEFEFEFEFE || value == (int64_t)0xAAAAAAAAAAAAAAAA;
  if (is_unset || !(value > -1e30 && value < 1e30)) return "null";
  int is_whole = value > -9e18 && value < 9e18 && value == (hp_int)value;
  is_whole ? sprintf(digits, "%lld", (hp_int)value) : sprintf(digits, "%.6e", (double)value);
  return digits;
}

void hp_put(hp_number value) {
  if (values_size < sizeof values - 50)
    values_size += sprintf(values + values_size, "%s%s", values_size ? "," : "", written(value));
}

/* A structure's fields are not known by name, so its first few ints stand for them. */
void hp_put_fields(const void *value, hp_int size) {
  for (int32_t field, at = 0; at < 24 && at + 4 <= size; at += 4)
    memcpy(&field, (const char *)value + at, 4), hp_put(field);
}

static const char *taken_values(void) {
  values[values_size] = 0;
  values_size = 0;
  return values;
}

void hp_log(char kind, hp_int site) { record("[\"%c\",%lld,[%s]]", kind, site, taken_values()); }

/* A loop that fills a large table would use up the log. So once a line has long written one value
   to one cell after another, each such sweep becomes a single record. */
static struct { hp_int row, col, count, swept, is_down; hp_number value; const void *table; } sweeps[SITES];
static hp_int open_sweeps[8], open_count;

static void end_sweeps(void) {
  for (; open_count; open_count--) {
    hp_int site = open_sweeps[open_count - 1];
    __typeof__(&sweeps[0]) sweep = &sweeps[site];
    record("[\"sweep\",%lld,%llu,%lld,%lld,%lld,%lld,%s]", site, (unsigned long long)(uintptr_t)sweep->table,
           sweep->row, sweep->col, sweep->is_down, sweep->count, written(sweep->value));
    sweep->count = 0;
  }
}

static int continues_sweep(hp_int site, const void *table, const hp_key *key, hp_number value) {
  if (site >= SITES || key->count > 2) return 0;
  __typeof__(&sweeps[0]) sweep = &sweeps[site];
  hp_int row = key->count == 2 ? key->at[0] : 0, col = key->at[key->count - 1];
  hp_int is_down = row == sweep->row + 1 && col == sweep->col;
  int is_next = is_down || (row == sweep->row && col == sweep->col + 1);
  int continues = is_next && value == sweep->value && ++sweep->swept > SWEEPS_LOGGED &&
                  (sweep->count ? is_down == sweep->is_down : open_count < 8);
  if (!continues) end_sweeps();
  else if (!sweep->count++) open_sweeps[open_count++] = site;
  sweep->row = row, sweep->col = col, sweep->value = value, sweep->is_down = is_down, sweep->table = table;
  return continues;
}

void hp_log_write(hp_int site, const void *table, const hp_key *key, hp_number value) {
  char indices[100] = "";
  const char *shown = taken_values();
  if (!key->count || continues_sweep(site, table, key, value)) return;
  for (hp_int at = 0; at < key->count; at++)
    sprintf(indices + strlen(indices), "%s%lld", at ? "," : "", (hp_int)key->at[at]);
  record("[\"write\",%lld,%llu,[%s],%s,[%s]]", site, (unsigned long long)(uintptr_t)table, indices,
         written(value), shown);
}

void hp_log_fault(char kind, hp_int site, hp_int index, hp_int size) {
  static char is_logged[SITES];
  if (site >= SITES || is_logged[site]) return;
  is_logged[site] = 1;
  record("[\"%c\",%lld,%lld,%lld]", kind, site, index, size), flush();
}

static const void *tables[SITES];

hp_int hp_is_new(hp_int number, const void *table) {
  if (!hp_is_logging || number >= SITES || tables[number] == table) return 0;
  return tables[number] = table, 1;
}

/* A table's cells follow in the order of memory, as runs of equal values. */
static hp_int run_length, cells_awaited;
static hp_number run_value;

hp_int hp_begin_table(hp_int site, const void *table, hp_int rows, hp_int cols) {
  end_sweeps();
  record("[\"table\",%lld,%llu,%lld,%lld]", site, (unsigned long long)(uintptr_t)table, rows, cols);
  int is_known = rows > 0 && cols > 0 && rows * cols <= MOST_SIDE * MOST_SIDE;
  cells_awaited = is_known && (cells_left -= rows * cols) >= 0 ? rows * cols : 0;
  return cells_awaited;
}

static void end_run(void) {
  if (run_length && hp_is_logging) record("[\"cells\",%lld,%s]", run_length, written(run_value));
  run_length = 0;
}

void hp_next_cell(hp_number value) {
  if (value != run_value && (value == value || run_value == run_value)) end_run();
  run_value = value, run_length++;
  if (!--cells_awaited) end_run();
}

void hp_mark_output(hp_int line) { printf("\x1F%lld\x1F", line); }

void hp_finish(void) {
  static int is_finished;
  if (is_finished++) return;
  end_sweeps();
  hp_is_logging = 0;
  for (hp_int line = 1; line <= LINES; line++)
    if (hp_counts[line] || hp_costs[line])
      record("[\"line\",%lld,%lld,%lld]", line, hp_counts[line], hp_costs[line]);
  record("[\"end\",%lld,%lld]", steps_allowed - hp_steps_left, hp_line);
  flush();
}

/* The last steps are logged in full, even after the log was cut, to show whether they repeat. */
void hp_out_of_steps(void) {
  if (!hp_is_ending++) {
    end_sweeps();
    record("[\"last\"]");
    hp_is_logging = 1, records_left = 3 * LAST_STEPS;
    steps_allowed += LAST_STEPS - hp_steps_left, hp_steps_left = LAST_STEPS;
    return;
  }
  hp_steps_left = 0;
  record("[\"stopped\"]"), hp_finish();
  hp_steps_left = INT64_MAX; /* destructors may run yet */
  exit(HP_OUT_OF_STEPS);
}

__attribute__((constructor(102))) static void start(void) {
  char header[33] = "", *rest;
  (void)!read(0, header, 32);
  hp_steps_left = steps_allowed = strtoll(header, &rest, 10);
  records_left = strtoll(rest, NULL, 10);
  hp_is_logging = records_left > 0;
  horsepath_last_words = hp_finish;
  atexit(hp_finish);
}

/* Neither the page's compiler nor MinGW has the library of -fsanitize, but gcc and clang both call
   these functions. */
typedef struct { uint16_t kind, info; char name[]; } Type;
typedef struct { const char *file; uint32_t line, column; const Type *type; } Place;

static long long operand(const Type *type, void *handle) {
  unsigned bits = 1u << (type->info >> 1), unused = 64 - bits;
  if (bits > 8 * sizeof handle) return *(long long *)handle;
  return (long long)((unsigned long long)(uintptr_t)handle << unused) >> unused;
}

static void overflow(void *data, void *left, char sign, void *right) {
  Place *at = data;
  if (at->column == UINT32_MAX) return;
  at->column = UINT32_MAX; /* each place is logged once */
  record("[\"overflow\",%u,%lld,\"%c\",%lld,%u]", at->line, operand(at->type, left), sign,
         operand(at->type, right), 1u << (at->type->info >> 1));
  flush();
}

void __ubsan_handle_add_overflow(void *at, void *a, void *b) { overflow(at, a, '+', b); }
void __ubsan_handle_sub_overflow(void *at, void *a, void *b) { overflow(at, a, '-', b); }
void __ubsan_handle_mul_overflow(void *at, void *a, void *b) { overflow(at, a, '*', b); }
void __ubsan_handle_divrem_overflow(void *at, void *a, void *b) { overflow(at, a, '/', b); }
void __ubsan_handle_negate_overflow(void *at, void *a) {}

/* What an instrumented program calls. tracing/instrumenting_c.py writes the calls, and recorder.c
   answers them. No header is included, since its names might clash with the program's. */
#pragma once

typedef long long hp_int; /* a program may define `int` as something else */
typedef long double hp_number;
typedef struct { hp_number at[4]; hp_int count; } hp_key;

#ifdef __cplusplus
extern "C" {
#endif
extern hp_int hp_steps_left, hp_line, hp_is_logging, hp_is_ending, hp_counts[], hp_costs[];
extern short hp_choices[];
void hp_out_of_steps(void);
void hp_put(hp_number value);
void hp_put_fields(const void *value, hp_int size);
void hp_log(char kind, hp_int site);
void hp_log_write(hp_int site, const void *table, const hp_key *key, hp_number value);
void hp_log_fault(char kind, hp_int site, hp_int index, hp_int size);
hp_int hp_is_new(hp_int number, const void *table);
hp_int hp_begin_table(hp_int site, const void *table, hp_int rows, hp_int cols);
void hp_next_cell(hp_number value);
void hp_mark_output(hp_int line);
#ifdef __cplusplus
}
#endif

#define HP_OUT_OF_STEPS 124
#define HP_NONE __builtin_nanl("")
#define HP_SPEND(steps) ((hp_steps_left -= (steps)) < 0 ? hp_out_of_steps() : (void)0)
#define HP_LINE(line, times) (hp_counts[hp_line = (line)] += (times), HP_SPEND(1))
#define HP_COST(line, steps) (hp_costs[line] += (steps), HP_SPEND(steps))
#define HP_LOG(kind, site, ...) (hp_is_logging ? (__VA_ARGS__, hp_log(kind, site)) : (void)0)

/* gcc fills what has not been set with the byte 0xFE, and clang with 0xAA. For WebAssembly clang
   takes 0xFF, which is -1, so a variable of numbers is also filled where it is declared. */
#define HP_UNSET(x) __builtin_memset(&(x), 0xFE, sizeof(x))

static inline hp_int hp_is_unset(const void *value, hp_int size) {
  const unsigned char *bytes = (const unsigned char *)value;
  for (hp_int at = 1; at < size; at++) if (bytes[at] != bytes[0]) return 0;
  return size > 1 && (bytes[0] == 0xFE || bytes[0] == 0xAA);
}

#define HP_READ(site, ...)                                                                         \
  ({                                                                                               \
    HP_AUTO hp_value = (__VA_ARGS__);                                                              \
    if (hp_is_unset(&hp_value, sizeof hp_value)) hp_log_fault('u', site, 0, 0);                    \
    hp_value;                                                                                      \
  })

/* Checks an index against a length, which is negative if it is unknown, and notes it in `key`. */
static inline hp_int hp_checked(hp_int site, hp_int length, hp_key *key, hp_int place, hp_int index) {
  if (length >= 0 && (index < 0 || index >= length)) hp_log_fault('i', site, index, length);
  if (key && hp_is_logging) key->at[place] = index, key->count++;
  return index;
}

#ifndef __cplusplus

#define HP_AUTO __auto_type
#define HP_IF_NUMBER(x, then, other)                                                               \
  _Generic((x), _Bool: then, char: then, signed char: then, unsigned char: then, short: then,      \
    unsigned short: then, signed: then, unsigned: then, long: then, unsigned long: then,           \
    long long: then, unsigned long long: then, float: then, double: then, default: other)
#define HP_NUMBER(x) ((hp_number)HP_IF_NUMBER(x, (x), HP_NONE))
#define HP_IS_STRUCT(x) (__builtin_classify_type(x) == 12)
#define HP_PUT(x)                                                                                  \
  ({                                                                                               \
    HP_AUTO hp_item = (x);                                                                         \
    HP_IS_STRUCT(hp_item) ? hp_put_fields(&hp_item, sizeof hp_item) : hp_put(HP_NUMBER(hp_item));  \
  })
#define HP_IS_POINTER(x) __builtin_types_compatible_p(__typeof__(x), __typeof__(&(x)[0]))
#define HP_LENGTH(x) (HP_IS_POINTER(x) ? -1 : (hp_int)(sizeof(x) / sizeof((x)[0])))
#define HP_AT(x, index) (x)[index]
#define HP_ADDRESS(x) (x)
#define HP_INDEX hp_checked

#else

namespace horsepath {
template <int rank> struct Try : Try<rank - 1> {}; /* the overload of the highest rank is taken */
template <> struct Try<0> {};
template <int> void get(); /* lets get<0>(tuple) find the standard library's */

template <class T> auto number(const T &x, Try<2>) -> decltype((hp_number)x) { return (hp_number)x; }
template <class T> auto number(const T &x, Try<1>) -> decltype((hp_number)x.size()) { return x.size(); }
template <class T> hp_number number(const T &, Try<0>) { return HP_NONE; }

template <class T> void put(const T &x);
template <class T> auto put(const T &x, Try<4>) -> decltype((void)(hp_number)x) { hp_put((hp_number)x); }
template <class T> auto put(const T &x, Try<3>) -> decltype(put(x.first)) { put(x.first), put(x.second); }
template <class T> auto put(const T &x, Try<2>) -> decltype((void)x.size(), (void)x.begin()) {
  if (x.size() > 4) return hp_put(HP_NONE);
  for (const auto &each : x) hp_put(number(each, Try<2>()));
}
template <template <class...> class T, class A, class B, class C, class... More>
auto put(const T<A, B, C, More...> &x, Try<1>) -> decltype(put(get<0>(x))) {
  put(get<0>(x)), put(get<1>(x)), put(get<2>(x));
}
template <class T> void put(const T &x, Try<0>) {
  __is_class(T) ? hp_put_fields(&x, sizeof x) : hp_put(HP_NONE);
}
template <class T> void put(const T &x) { put(x, Try<4>()); }

template <class T, __SIZE_TYPE__ size> hp_int length(T (&)[size], Try<4>) { return size; }
template <class T> auto length(T &x, Try<3>) -> decltype((void)x.key_eq(), hp_int()) { return -1; }
template <class T> auto length(T &x, Try<3>) -> decltype((void)x.key_comp(), hp_int()) { return -1; }
template <class T> auto length(T &x, Try<2>) -> decltype((hp_int)*x.c_str()) { return x.size() + 1; }
template <class T> auto length(T &x, Try<1>) -> decltype((hp_int)x.size()) { return x.size(); }
template <class T> hp_int length(T &, Try<0>) { return -1; }
template <class T> hp_int length(T &&x) { return length(x, Try<4>()); }

template <class T> auto at(T &x, hp_int index, Try<1>) -> decltype(x[index]) { return x[index]; }
template <class T> hp_number at(T &, hp_int, Try<0>) { return HP_NONE; }
template <class T> decltype(auto) at(T &&x, hp_int index) { return at(x, index, Try<1>()); }

template <class T> const void *address(T *x, Try<1>) { return (const void *)x; }
template <class T> const void *address(const T &x, Try<0>) { return &x; }

template <class T> auto note(hp_int site, hp_int size, hp_key *key, hp_int place, const T &index, Try<2>)
    -> decltype((void)(hp_int)index) { hp_checked(site, size, key, place, (hp_int)index); }
template <class T> auto note(hp_int site, hp_int, hp_key *key, hp_int place, const T &index, Try<1>)
    -> decltype((void)(hp_int)index.first, (void)(hp_int)index.second) {
  hp_checked(site, -1, key, place, index.first), hp_checked(site, -1, key, place + 1, index.second);
}
template <class T> void note(hp_int, hp_int, hp_key *, hp_int, const T &, Try<0>) {}
template <class T> T index(hp_int site, hp_int size, hp_key *key, hp_int place, T index) {
  return note(site, size, key, place, index, Try<2>()), index;
}
} // namespace horsepath

#define HP_AUTO auto
#define HP_NUMBER(...) ::horsepath::number(__VA_ARGS__, ::horsepath::Try<2>())
#define HP_PUT(...) ::horsepath::put(__VA_ARGS__)
#define HP_LENGTH(...) ::horsepath::length(__VA_ARGS__)
#define HP_AT(...) ::horsepath::at(__VA_ARGS__)
#define HP_ADDRESS(...) ::horsepath::address(__VA_ARGS__, ::horsepath::Try<1>())
#define HP_INDEX ::horsepath::index

#endif

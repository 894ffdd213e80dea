/* Functions that only one vendor's library has. A program that uses one is given horsepath_NAME in
   its place. No header is included, since that would hide one that the program forgot. */
#pragma once

#define horsepath_min(a, b) ((a) < (b) ? (a) : (b))
#define horsepath_max(a, b) ((a) > (b) ? (a) : (b))
#define horsepath_getch() '\r'
#define horsepath_getche() '\r'
#define horsepath_kbhit() 1
#define horsepath_clrscr() (void)0
#define horsepath_Sleep(milliseconds) (void)0
#define horsepath_putch putchar
#define horsepath_stricmp __builtin_strcasecmp
#define horsepath_fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define horsepath_freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))

/* C++ may leave out the size. */
#define HORSEPATH_FOURTH(a, b, c, d, ...) d
#define HORSEPATH_LAST(...) HORSEPATH_FOURTH(__VA_ARGS__, HORSEPATH_OF_3, HORSEPATH_OF_2, 0)
#define HORSEPATH_OF_2(function, to, from) (function(to, from), 0)
#define HORSEPATH_OF_3(function, to, size, from) (function(to, from), 0)
#define horsepath_strcpy_s(...) HORSEPATH_LAST(__VA_ARGS__)(__builtin_strcpy, __VA_ARGS__)
#define horsepath_strcat_s(...) HORSEPATH_LAST(__VA_ARGS__)(__builtin_strcat, __VA_ARGS__)

static inline char *horsepath_strrev(char *text) {
  for (char *left = text, *right = text + __builtin_strlen(text); left < --right; left++) {
    char kept = *left;
    *left = *right;
    *right = kept;
  }
  return text;
}

static inline char *horsepath_strupr(char *text) {
  for (char *at = text; *at; at++) *at -= *at >= 'a' && *at <= 'z' ? 'a' - 'A' : 0;
  return text;
}

static inline char *horsepath_strlwr(char *text) {
  for (char *at = text; *at; at++) *at += *at >= 'A' && *at <= 'Z' ? 'a' - 'A' : 0;
  return text;
}

static inline char *horsepath_itoa(int value, char *text, int base) {
  int is_negative = value < 0 && base == 10;
  unsigned rest = is_negative ? 0u - value : value;
  char *end = text;
  do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  while (rest /= base);
  if (is_negative) *end++ = '-';
  *end = 0;
  return horsepath_strrev(text);
}

#ifdef __cplusplus
template <class... Values>
int horsepath_sprintf_s(char *to, __SIZE_TYPE__ size, const char *format, Values... values) {
  return __builtin_snprintf(to, size, format, values...);
}

template <class... Values> int horsepath_sprintf_s(char *to, const char *format, Values... values) {
  return __builtin_sprintf(to, format, values...);
}

template <class Number> Number horsepath_gcd(Number a, Number b) {
  return b ? horsepath_gcd<Number>(b, a % b) : a;
}

constexpr int horsepath_lg(unsigned long long n) { return 63 - __builtin_clzll(n); }

namespace std {
using ::horsepath_gcd;
using ::horsepath_lg;
}
#else
#define horsepath_sprintf_s __builtin_snprintf
#endif

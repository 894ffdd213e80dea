/* Ends a program at a line where it would fail on a judge. habits.c defines it. */
#pragma once
#ifdef __cplusplus
extern "C"
#endif
__attribute__((noreturn)) int horsepath_stop(const char *reason, int line);

/* What LeetCode gives a solution in C or C++, and the main function that calls one. */
#pragma once
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
using namespace std;
#define HORSEPATH_AUTO auto
#define HORSEPATH_ROWS(answer) (int)answer.size()
#define HORSEPATH_WIDTH(answer, row) (int)answer[row].size()
#define HORSEPATH_GRID                                                                             \
  vector<vector<int>> grid;                                                                        \
  for (int row = 0; row < side; row++) grid.emplace_back(at + row * side, at + row * side + side);
#else
#define HORSEPATH_AUTO __auto_type
#define HORSEPATH_ROWS(answer) side
#define HORSEPATH_WIDTH(answer, row) widths[row]
#define HORSEPATH_GRID                                                                             \
  int *grid[32], sizes[32], *widths = sizes;                                                       \
  for (int row = 0; row < side; row++) grid[row] = at + row * side, widths[row] = side;
#endif

#define HORSEPATH_PRINT_GRID(answer)                                                               \
  for (int row = 0; row < HORSEPATH_ROWS(answer); row++) {                                         \
    for (int col = 0; col < HORSEPATH_WIDTH(answer, row); col++)                                   \
      printf("%s%d", col ? "," : row ? "],[" : "[[", (int)answer[row][col]);                       \
  }                                                                                                \
  puts("]]")

#define HORSEPATH_MAIN(call, print)                                                                \
  int main(void) {                                                                                 \
    int at[1024] = {0}, count = 0, side = 0;                                                       \
    while (count < 1024 && scanf("%*[^-0-9]") != EOF && scanf("%d", at + count) == 1) count++;     \
    while (side * side < count) side++;                                                            \
    HORSEPATH_GRID                                                                                 \
    HORSEPATH_AUTO answer = call;                                                                  \
    fflush(stdout), putchar(0x1D); /* ANSWER_FOLLOWS */                                            \
    print return 0;                                                                                \
  }

/* The author's own main tries a fixed example, and is passed over. */
#define main horsepath_example

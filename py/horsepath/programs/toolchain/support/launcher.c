/* Linked with repeating.c, this repeats any other program, which then starts just as on a judge. */

#include <unistd.h>

int main(int count, char **words) { return execv(words[1], (void *)(words + 1)); }

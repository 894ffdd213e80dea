#include <cstdio>
#include <cstdint>
typedef uint64_t u64;

u64 spread(u64 b)
{
    u64 l1 = (b >> 1) & 0x7f7f7f7f7f7f7f7fULL;
    u64 l2 = (b >> 2) & 0x3f3f3f3f3f3f3f3fULL;
    u64 r1 = (b << 1) & 0xfefefefefefefefeULL;
    u64 r2 = (b << 2) & 0xfcfcfcfcfcfcfcfcULL;
    u64 one = l1 | r1, two = l2 | r2;
    return one << 16 | one >> 16 | two << 8 | two >> 8;
}

u64 input()
{
    char c;
    int r;
    scanf(" %c%d", &c, &r);
    return 1ULL << ((r - 1) * 8 + c - 'a');
}

int steps(u64 from, u64 to)
{
    return from & to ? 0 : 1 + steps(spread(from), to);
}

int main()
{
    int t;
    scanf("%d", &t);
    while (t--)
    {
        u64 a = input();
        u64 b = input();
        printf("%d\n", steps(a, b));
    }
}

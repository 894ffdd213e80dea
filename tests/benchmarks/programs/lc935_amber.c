#define MOD 1000000007

int knightDialer(int n) {
    long long f[10], g[10], ans = 0;
    int i;
    for (i = 0; i < 10; i++) f[i] = 1;
    while (--n) {
        g[0] = f[4] + f[6];
        g[1] = f[6] + f[8];
        g[2] = f[7] + f[9];
        g[3] = f[4] + f[8];
        g[4] = f[0] + f[3] + f[9];
        g[5] = 0;   //5哪里都去不了
        g[6] = f[0] + f[1] + f[7];
        g[7] = f[2] + f[6];
        g[8] = f[1] + f[3];
        g[9] = f[2] + f[4];
        for (i = 0; i < 10; i++) f[i] = g[i] % MOD;
    }
    for (i = 0; i < 10; i++) ans += f[i];
    return ans % MOD;
}

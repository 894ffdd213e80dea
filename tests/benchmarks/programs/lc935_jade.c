#define MOD 1000000007
int knightDialer(int n) {
    int a[10], b[10];
    int i, j;
    long long ans = 0;
    for (i = 0; i < 10; i++) a[i] = 1;
    for (i = 1; i < n; i++) {
        b[0] = (a[4] + a[6]) % MOD;
        b[1] = (a[6] + a[8]) % MOD;
        b[2] = (a[7] + a[9]) % MOD;
        b[3] = (a[4] + a[8]) % MOD;
        b[4] = (a[0] + a[3] + a[9]) % MOD;
        b[5] = 0;
        b[6] = (a[0] + a[1] + a[7]) % MOD;
        b[7] = (a[2] + a[6]) % MOD;
        b[8] = (a[1] + a[3]) % MOD;
        b[9] = (a[2] + a[4]) % MOD;
        for (j = 0; j < 10; j++) a[j] = b[j];
    }
    for (i = 0; i < 10; i++) ans += a[i];
    return ans % MOD;
}

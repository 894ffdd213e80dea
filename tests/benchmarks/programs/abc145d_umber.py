def jiecheng(n):
    s = 1
    for i in range(2, n + 1):
        s *= i
    return s


X, Y = map(int, input().split())
p = 2 * X - Y
q = 2 * Y - X
if p < 0 or q < 0 or p % 3 != 0:
    print(0)
else:
    p //= 3
    q //= 3
    # 组合数公式
    ans = jiecheng(p + q) // (jiecheng(p) * jiecheng(q))
    print(ans % (10 ** 9 + 7))

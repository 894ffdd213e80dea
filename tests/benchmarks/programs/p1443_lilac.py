import sys
def main():
    n, m, x, y = map(int, sys.stdin.read().split())
    w = m + 4   # 四周各加两圈墙
    a = [-2] * (w * (n + 4))
    for i in range(2, n + 2):
        a[i * w + 2:i * w + 2 + m] = [-1] * m
    off = [w + 2, w - 2, 2 * w + 1, 2 * w - 1]
    off += [-o for o in off]
    q = [(x + 1) * w + y + 1]
    a[q[0]] = 0
    for p in q:
        t = a[p] + 1
        for o in off:
            if a[p + o] == -1:
                a[p + o] = t
                q.append(p + o)
    for i in range(2, n + 2):
        print(('{:<5}' * m).format(*a[i * w + 2:i * w + 2 + m]))
main()

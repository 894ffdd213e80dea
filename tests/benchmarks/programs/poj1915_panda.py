def knight(l, s, e):
    opened, closed, steps = [s], [], [0]
    while True:
        p, k = opened.pop(0), steps.pop(0)
        if p == e:
            return k
        closed.append(p)
        for a, b in ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)):
            t = [p[0] + a, p[1] + b]
            if min(t) < 0 or max(t) >= l:
                continue
            if t in closed or t in opened:
                continue
            opened.append(t)
            steps.append(k + 1)

for i in range(int(input())):
    l = int(input())
    s = list(map(int, input().split()))
    e = list(map(int, input().split()))
    print(knight(l, s, e))

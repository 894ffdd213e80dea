import sys
from collections import deque

def moves(a, b):
    dist = {a: 0}
    q = deque([a])
    while b not in dist:
        s = q.popleft()
        for i, j in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
            t = chr(ord(s[0]) + i) + chr(ord(s[1]) + j)
            if t[0] in "abcdefgh" and t[1] in "12345678" and t not in dist:
                dist[t] = dist[s] + 1
                q.append(t)
    return dist[b]

words = sys.stdin.read().split()
for a, b in zip(words[::2], words[1::2]):
    n = moves(a, b)
    unit = "moves" if n != 1 else "move"
    print("To get from {} to {} takes {} knight {}.".format(a, b, n, unit))

def bfs(qi, zhong, zouguo=set()):
    now = [qi]
    zouguo.add(qi)
    n = 0
    while now:
        if zhong in now:
            return n
        nxt = []
        for x, y in now:
            for i, j in zip([1, 1, -1, -1, 2, 2, -2, -2], [2, -2, 2, -2, 1, -1, 1, -1]):
                p = (x + i, y + j)
                if p[0] in range(8) and p[1] in range(1, 8) and p not in zouguo:
                    zouguo.add(p)
                    nxt.append(p)
        now = nxt
        n += 1
    return -1


while True:
    try:
        s, t = input().split()
    except:
        break
    k = bfs(('abcdefgh'.index(s[0]), int(s[1])), ('abcdefgh'.index(t[0]), int(t[1])))
    print('To get from {} to {} takes {} knight moves.'.format(s, t, k))

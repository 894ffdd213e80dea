def warnsdorff(b, x, y, k=1):
    """每次先走出口最少的格子，走不通就回溯"""
    b.g[x][y] = k
    if k == b.n * b.n:
        return True
    for u, v in sorted(b.exits(x, y), key=lambda p: len(b.exits(*p))):
        if warnsdorff(b, u, v, k + 1):
            return True
    b.g[x][y] = 0
    return False

from functools import lru_cache

m, n = map(int, input().split())


@lru_cache(None)
def tiao(hang, lie):
    if hang < 0 or hang >= n:
        return 0
    if lie > m:
        return 0
    if hang == n and lie == m:
        return 1
    # 只能往右跳
    s = tiao(hang + 1, lie + 2) + tiao(hang - 1, lie + 2)
    s += tiao(hang + 2, lie + 1) + tiao(hang - 2, lie + 1)
    return s


print(tiao(0, 0))

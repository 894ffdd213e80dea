a, b, c, d = map(int, input().split())
horse = [(c, d), (c+1, d+2), (c+1, d-2), (c-1, d+2), (c-1, d-2), (c+2, d+1), (c+2, d-1), (c-2, d+1), (c-2, d-1)]

def zu(x, y):
    if (x, y) in horse or x < 0 or y < 0:
        return 0
    elif x + y == 0:
        return 1
    else:
        return zu(x - 1, y) + zu(x, y - 1)

print(zu(a, b))

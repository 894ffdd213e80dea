n, m = map(int, input().split())
memo = {}

def ways(row, col):
    if row < 0 or row > n or col < 0:
        return 0
    if col == 0:
        return 1 if row == 0 else 0
    key = col
    if key not in memo:
        memo[key] = ways(row - 1, col - 2) + ways(row + 1, col - 2) + ways(row - 2, col - 1) + ways(row + 2, col - 1)
    return memo[key]

print(ways(n, m))

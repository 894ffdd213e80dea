class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        now = {(row, column): 1}
        for _ in range(k):
            nxt = defaultdict(float)
            for (r, c), p in now.items():
                for a, b in permutations((1, -1, 2, -2), 2):
                    if abs(a) != abs(b) and 0 <= r + a < n and 0 <= c + b < n:
                        nxt[r + a, c + b] += p / 8
            now = nxt
        return sum(now.values())

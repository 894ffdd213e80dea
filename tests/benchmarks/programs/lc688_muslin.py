class Solution:
    def knightProbability(self, n: int, k: int, row: int, column: int) -> float:
        cur = {(row, column): 1.0}
        for _ in range(k):
            nxt = defaultdict(float)
            for (r, c), p in cur.items():
                for dr, dc in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        nxt[r + dr, c + dc] += p / 8
            cur = nxt
        return float(sum(cur.values()))

class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        @lru_cache(None)
        def f(a, b):
            if a + b == 0:
                return 0
            if a + b == 2:
                return 2
            return 1 + min(f(abs(a - 1), abs(b - 2)), f(abs(a - 2), abs(b - 1)))

        return f(abs(x), abs(y))

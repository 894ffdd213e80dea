from typing import List


class Solution:
    def checkValidGrid(self, grid: List[List[int]]) -> bool:
        n = len(grid)
        if grid[0][0] != 0:
            return False
        x = y = 0
        for num in range(1, n * n - 1):
            for a, b in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
                if 0 <= x + a < n and 0 <= y + b < n and grid[x + a][y + b] == num:
                    x += a
                    y += b
                    break
            else:
                return False
        return True


if __name__ == "__main__":
    g = [[0, 3, 6], [5, 8, 1], [2, 7, 4]]
    print(Solution().checkValidGrid(g))

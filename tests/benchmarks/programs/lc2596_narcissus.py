class Solution:
    def checkValidGrid(self, grid: List[List[int]]) -> bool:
        cells = sorted((v, i, j) for i, row in enumerate(grid) for j, v in enumerate(row))
        return grid[0][0] == 0 and all(abs((p[1] - q[1]) * (p[2] - q[2])) == 2 for p, q in pairwise(cells))

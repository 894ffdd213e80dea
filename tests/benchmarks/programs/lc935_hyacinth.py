class Solution(object):
    def knightDialer(self, n):
        """
        :type n: int
        :rtype: int
        """
        x0 = x1 = x2 = x3 = x4 = x5 = x6 = x7 = x8 = x9 = 1
        for i in range(n - 1):
            x0, x1, x2, x3, x4, x5, x6, x7, x8, x9 = (
                x4 + x6, x6 + x8, x7 + x9, x4 + x8, x0 + x3 + x9, 0, x0 + x1 + x7, x2 + x6, x1 + x3, x2 + x4)
        return (x0 + x1 + x2 + x3 + x4 + x5 + x6 + x7 + x8 + x9) % 1000000007


if __name__ == "__main__":
    assert Solution().knightDialer(2) == 20

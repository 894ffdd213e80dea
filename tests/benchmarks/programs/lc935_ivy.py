class Solution(object):
    def knightDialer(self, n):
        """
        :type n: int
        :rtype: int
        """
        if n == 1:
            return 10
        M = 10 ** 9 + 7
        # 四个角，2和8，4和6，0
        jiao, shu, heng, ling = 4, 2, 2, 1
        for i in range(n - 1):
            jiao, shu, heng, ling = 2 * (shu + heng) % M, jiao, (jiao + 2 * ling) % M, heng
        return (jiao + shu + heng + ling) % M

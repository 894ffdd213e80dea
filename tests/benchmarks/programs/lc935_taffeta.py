class Solution:
    def knightDialer(self, n: int) -> int:
        M = 10 ** 9 + 7
        jump = {
            0: [4, 6],
            1: [6, 8],
            2: [7, 9],
            3: [4, 8],
            4: [3, 9, 0],
            5: [],
            6: [1, 7],
            7: [2, 6],
            8: [1, 3],
            9: [2, 4],
        }
        cnt = [1] * 10
        for i in range(n - 1):
            new = [0] * 10
            for a in range(10):
                for b in jump[a]:
                    new[b] = (new[b] + cnt[a]) % M
            cnt = new
        return sum(cnt) % M


if __name__ == "__main__":
    print(Solution().knightDialer(2))

class Horse:
    JUMP = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if a * a + b * b == 5]

    def __init__(self, x, y):
        self.reach = {(x, y)}

    def grow(self):
        self.reach = {(x + a, y + b) for x, y in self.reach for a, b in self.JUMP
                      if -1 < x + a < 10 and -1 < y + b < 9}


def main():
    for _ in range(int(input())):
        *s, c, d = map(int, input().split())
        one, two, n = Horse(*s), Horse(c, d), 0
        while one.reach.isdisjoint(two.reach):
            one.grow()
            one, two, n = two, one, n + 1
        print(n)


if __name__ == '__main__':
    main()

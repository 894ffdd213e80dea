def main():
    n, m, p, q = [int(t) for t in input().split()]
    last = [1] + [0] * m
    for i in range(n + 1):
        row = []
        for j in range(m + 1):
            if sorted((abs(i - p), abs(j - q))) in ([0, 0], [1, 2]):
                row.append(0)
            else:
                row.append(last[j] + (row[-1] if row else 0))
        print(row)
        last = row
    print(last[-1])

main()

while True:
    try:
        a, b = input().split()
    except (EOFError, ValueError):
        break
    names = [ord(a[0]) * 20 + int(a[1])]
    far = [0]
    i = 0
    while names[i] != ord(b[0]) * 20 + int(b[1]):
        for d in 18, 22, 39, 41, -18, -22, -39, -41:
            t = names[i] + d
            if 97 <= t // 20 <= 104 and 1 <= t % 20 <= 8 and t not in names:
                names.append(t)
                far.append(far[i] + 1)
        i += 1
    print("To get from", a, "to", b, "takes", far[i], "knight moves.")

FILES = "abcdefgh"

def jumps(sq):
    f, r = sq
    return [(f + a, r + b) for a, b in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
            if 0 <= f + a < 8 and 0 <= r + b < 8 and (f + a, r + b) not in used]

def tour(sq):
    used[sq] = True
    if len(used) == 64:
        return True
    for nxt in sorted(jumps(sq), key=lambda s: (len(jumps(s)), -abs(s[0] - 3.5) - abs(s[1] - 3.5))):
        if tour(nxt):
            return True
    del used[sq]
    return False

used = {}
text = input("Starting square: ").strip()
while len(text) != 2 or text[0] not in FILES or text[1] not in "12345678":
    text = input("Not a square, try again: ").strip()
tour((FILES.index(text[0]), int(text[1])))
print(" ".join(FILES[f] + str(r + 1) for f, r in used))

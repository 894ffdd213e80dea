start, goal = (tuple(map(int, input().split())) for _ in range(2))
pieces = {tuple(map(int, input().split())) for _ in range(int(input()))}
STEPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
seen, routes = {start}, [[start]]
while routes and all(route[-1] != goal for route in routes):
    longer = []
    for route in routes:
        x, y = route[-1]
        for dx, dy in STEPS:
            target, leg = (x + dx, y + dy), (x + int(dx / 2), y + int(dy / 2))
            is_free = min(target) >= 0 and max(target) <= 10 and target not in pieces
            if is_free and target not in seen and leg not in pieces:
                longer.append([*route, target])
    routes = longer
    seen.update(route[-1] for route in routes)
arrived = [route for route in routes if route[-1] == goal]
print("-".join(f"({x},{y})" for x, y in arrived[0]) if len(arrived) == 1 else len(arrived))

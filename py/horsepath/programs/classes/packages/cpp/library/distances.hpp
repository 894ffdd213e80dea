// The fewest moves from `origin` to each square, or `backwards` to it; -1 where there is no route.
// Breadth-first search, which may stop once it has reached `enough`.
vector<int> distances(const Case &c, Square origin, bool backwards = false, Square enough = {-1, -1}) {
    vector<int> moves(c.area(), -1);
    queue<Square> waiting;
    moves[c.index(origin)] = 0;
    for (waiting.push(origin); !waiting.empty() && waiting.front() != enough; waiting.pop()) {
        Square here = waiting.front();
        for (Square step : c.steps) {
            Square next = backwards ? here - step : here + step;
            if (!c.is_free(next) || moves[c.index(next)] >= 0) continue;
            if (c.is_barred(backwards ? next : here, step)) continue;
            moves[c.index(next)] = moves[c.index(here)] + 1;
            waiting.push(next);
        }
    }
    return moves;
}

bool is_open_to_knight(const Case &c) {
    return min(c.rows, c.cols) >= 5 && c.holes.empty() && c.walls.empty() && c.steps.size() == 8 &&
           all_of(c.steps.begin(), c.steps.end(), [](Square s) { return llabs(s.row * s.col) == 2; });
}

// A move gains at most 2 along one axis and 3 along both, and changes the square's colour.
long long knight_distance(const Case &c, Square from, Square to) {
    long long near = llabs(from.row - to.row), far = llabs(from.col - to.col);
    if (near > far) swap(near, far);
    auto is_corner = [&](Square s) { return s.row % (c.rows - 1) == 0 && s.col % (c.cols - 1) == 0; };
    if (near == 0 && far == 1) return 3;
    if (near == far && (far == 2 || (far == 1 && (is_corner(from) || is_corner(to))))) return 4;
    long long moves = max((far + 1) / 2, (near + far + 2) / 3);
    return moves + (moves + near + far) % 2;
}

using MovesLeft = function<long long(Square)>;

// On a board without edges, a search within a wide margin of all that is given finds a route if
// there is one. A second search then covers every square that a route of that length could reach.
MovesLeft edgeless_moves_left(const Case &c) {
    long long reach = 0, radius = 0;
    for (Square step : c.steps) reach = max({reach, llabs(step.row), llabs(step.col)});
    auto apart = [&](Square s) { return max(llabs(s.row - c.goal.row), llabs(s.col - c.goal.col)); };
    for (auto given : {c.holes, c.walls, set<Square>{c.start}})
        for (Square s : given) radius = max(radius, apart(s) + 8 * reach);
    auto moves = make_shared<map<Square, long long>>();
    for (long long limit : {radius, LLONG_MAX}) {
        *moves = {{c.goal, 0}};
        queue<Square> waiting;
        for (waiting.push(c.goal); !waiting.empty() && waiting.front() != c.start; waiting.pop())
            for (Square step : c.steps) {
                Square from = waiting.front() - step;
                if (!c.is_free(from) || c.is_barred(from, step) || apart(from) > limit) continue;
                if (moves->insert({from, moves->at(waiting.front()) + 1}).second) waiting.push(from);
            }
        if (!moves->count(c.start)) break;
    }
    return [moves](Square s) -> long long { return moves->count(s) ? moves->at(s) : -1; };
}

// The fewest moves from a square to the goal, for the start and every square that is nearer.
MovesLeft moves_left(const Case &c) {
    if (1.0 * c.rows * c.cols > 1e6 && is_open_to_knight(c))
        return [&c](Square s) { return knight_distance(c, s, c.goal); };
    if (c.is_huge()) return edgeless_moves_left(c);
    auto moves = make_shared<vector<int>>(distances(c, c.goal, true, c.start));
    return [&c, moves](Square s) -> long long { return (*moves)[c.index(s)]; };
}

Route shortest_route(const Case &c) {
    auto left = moves_left(c);
    if (left(c.start) < 0) return {};
    Route route{c.start};
    while (route.back() != c.goal) {
        Route next = targets(c, route.back());
        route.push_back(*find_if(next.begin(), next.end(), [&](Square s) { return left(s) == left(route.back()) - 1; }));
    }
    return route;
}

Answer answer_distance(const Case &c) { return number_answer(moves_left(c)(c.start)); }

Answer answer_reachable(const Case &c) { return yes_or_no(moves_left(c)(c.start) >= 0); }

Answer answer_within_moves(const Case &c) {
    long long fewest = moves_left(c)(c.start);
    return yes_or_no(0 <= fewest && fewest <= c.moves);
}

Answer answer_route(const Case &c) { return path_answer(c, shortest_route(c)); }

Answer answer_map(const Case &c) { return {ANSWER, grid_text(distances(c, c.start), c.cols)}; }

Answer answer_distances(Case c) {
    vector<int> moves = c.is_huge() ? vector<int>() : distances(c, c.start);
    vector<string> items;
    for (Square goal : c.squares)
        c.goal = goal, items.push_back(to_string(moves.empty() ? moves_left(c)(c.start) : moves[c.index(goal)]));
    return {ANSWER, filled(FRAME, {{"items", joined(items, LINK)}, {"count", to_string(items.size())}})};
}

Answer answer_leaper_table(Case c) {
    vector<int> cells;
    for (int a = 1; a < c.rows; a++)
        for (int b = 1; b < c.rows; b++) c.steps = leaper(a, b), cells.push_back(moves_left(c)(c.start));
    return {ANSWER, grid_text(cells, max(1LL, c.rows - 1))};
}

Answer answer_farthest(const Case &c) {
    vector<int> moves = distances(c, c.start);
    int most = *max_element(moves.begin(), moves.end());
    Route squares;
    for (long long row = c.rows - 1; row >= 0; row--)
        for (long long col = 0; col < c.cols; col++)
            if (moves[c.index({row, col})] == most) squares.push_back({row, col});
    return framed(list_text(c, squares), squares.size(), most);
}

Answer answer_attacks(const Case &c) {
    Route squares = targets(c, c.start);
    sort(squares.begin(), squares.end(), [](Square a, Square b) {
        return SORTS_BY_COLUMN ? tie(a.col, a.row) < tie(b.col, b.row) : a < b;
    });
    return framed(list_text(c, squares), squares.size(), 1);
}

Answer answer_meeting(const Case &c) {
    vector<long long> totals(c.area());
    for (size_t horse = 0; horse < c.squares.size(); horse++) {
        vector<int> moves = distances(c, c.squares[horse]);
        for (int at = 0; at < c.area(); at++) {
            bool arrives = moves[at] >= 0 && (c.budgets.empty() || moves[at] <= c.budgets[horse]);
            totals[at] += arrives ? moves[at] : INT_MAX;
        }
    }
    long long best = *min_element(totals.begin(), totals.end());
    return number_answer(best < INT_MAX ? best : -1);
}

// For each knight, a search finds its fewest moves to every square with the king on its back.
Answer answer_gathering(const Case &c) {
    auto moves_from = [](const Case &board, Square origin) -> vector<long long> {
        vector<long long> moves;
        for (int each : distances(board, origin)) moves.push_back(each < 0 ? INT_MAX : each);
        return moves;
    };
    Case king = c;
    king.steps = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    Graph graph = graph_of(c);
    vector<long long> walked = moves_from(king, c.start), extra = walked, totals(c.area());
    for (Square knight : c.squares) {
        vector<long long> alone = moves_from(c, knight), with_king(c.area());
        queue<int> waiting;
        for (int at = 0; at < c.area(); at++) with_king[at] = alone[at] + walked[at], waiting.push(at);
        for (; !waiting.empty(); waiting.pop()) {
            long long moves = with_king[waiting.front()] + 1;
            for (int next : graph[waiting.front()])
                if (moves < with_king[next]) with_king[next] = moves, waiting.push(next);
        }
        for (int at = 0; at < c.area(); at++) {
            totals[at] += alone[at];
            extra[at] = min(extra[at], max(0LL, with_king[at] - alone[at]));
        }
    }
    long long best = INT_MAX;
    for (int at = 0; at < c.area(); at++) best = min(best, totals[at] + extra[at]);
    return number_answer(best < INT_MAX ? best : -1);
}

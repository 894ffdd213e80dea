// No answer passes 64 bits, so a sum that wraps round on the way does no harm.
using Count = unsigned long long;

Count reduced(const Case &c, Count count) { return c.modulus ? count % c.modulus : count; }

Answer count_answer(const Case &c, Count count) { return {ANSWER, to_string(reduced(c, count))}; }

// The routes to the goal whose every move `is_wanted`. Such moves must form no loop.
Count routes_without_loops(const Case &c, function<bool(Square, Square)> is_wanted) {
    map<Square, Count> known{{c.goal, 1}};
    function<Count(Square)> from = [&](Square here) -> Count {
        if (known.count(here)) return known[here];
        Count count = 0;
        for (Square next : targets(c, here))
            if (is_wanted(here, next)) count = reduced(c, count + from(next));
        return known[here] = count;
    };
    return from(c.start);
}

Count shortest_routes(const Case &c) {
    auto left = moves_left(c);
    if (left(c.start) < 0) return 0;
    return routes_without_loops(c, [&](Square from, Square to) { return left(to) == left(from) - 1; });
}

// Called with each route that is found. It returns whether to go on.
using Visitor = function<bool(const vector<int> &)>;

// Finds routes, and gives each to the visitor.
using Search = void (*)(const Case &, Visitor);

Count count_of(const Case &c, Search search) {
    Count count = 0;
    search(c, [&](const vector<int> &) { return ++count; });
    return count;
}

// Backtracking through the routes to the goal, or the round trips, that repeat no square on the way.
void each_route(const Case &c, Visitor visit) {
    Graph graph = graph_of(c);
    int end = c.index(IS_ROUND ? c.start : c.goal);
    vector<int> route{c.index(c.start)};
    vector<char> is_used(c.area());
    function<bool()> extend = [&]() -> bool {
        int here = route.back();
        if (here == end && (!IS_ROUND || route.size() > 1)) return visit(route);
        is_used[here] = true;
        for (int next : graph[here]) {
            if (is_used[next] && next != end) continue;
            route.push_back(next);
            if (!extend()) return false;
            route.pop_back();
        }
        is_used[here] = false;
        return true;
    };
    extend();
}

// Multiplies its prime factors, since the modulus need not be prime and may not allow division.
Count binomial(const Case &c, long long n, long long k) {
    vector<bool> is_composite(n + 1);
    Count product = 1;
    for (long long prime = 2; prime <= n; prime++) {
        if (is_composite[prime]) continue;
        for (long long multiple = prime * prime; multiple <= n; multiple += prime) is_composite[multiple] = true;
        for (long long power = prime; power <= n; power *= prime)
            if (n / power > k / power + (n - k) / power) {
                Count sum = 0;
                for (int bit = 31; bit >= 0; bit--) sum = reduced(c, reduced(c, 2 * sum) + (prime >> bit & 1) * product);
                product = sum;
            }
    }
    return product;
}

// With just two steps, the goal settles how often each is made, and their order is free.
Count routes_of_two_steps(const Case &c) {
    Square a = c.steps[0], b = c.steps[1], way = c.goal - c.start;
    long long cross = a.row * b.col - a.col * b.row;
    long long first = way.row * b.col - way.col * b.row, second = a.row * way.col - a.col * way.row;
    if (first % cross || second % cross || first / cross < 0 || second / cross < 0) return 0;
    return binomial(c, (first + second) / cross, first / cross);
}

Answer answer_count_routes(const Case &c) { return count_answer(c, shortest_routes(c)); }

Answer answer_only_route_or_count(const Case &c) {
    Count count = shortest_routes(c);
    return count == 1 ? path_answer(c, shortest_route(c)) : count_answer(c, count);
}

Count all_routes(const Case &c) {
    if (CAN_LOOP || IS_ROUND) return count_of(c, &each_route);
    if (1.0 * c.rows * c.cols > 2500 && c.steps.size() == 2) return routes_of_two_steps(c);
    return routes_without_loops(c, [](Square, Square) { return true; });
}

Answer answer_count_all_routes(const Case &c) { return count_answer(c, all_routes(c)); }

Answer answer_count_round_trips(const Case &c) { return count_answer(c, all_routes(c)); }

Answer answer_pawn_routes(Case c) {
    c.holes = {c.squares[0]};
    for (Square step : c.steps) c.holes.insert(c.squares[0] + step);
    c.steps = {{0, 1}, {1, 0}};
    return count_answer(c, c.is_free(c.start) ? routes_without_loops(c, [](Square, Square) { return true; }) : 0);
}

// Where the horse can stand after all its moves, each square with the `sum` over the ways there.
template <class Ways, class Sum> map<Square, Ways> spread(const Case &c, const Route &starts, Sum sum) {
    Route squares = starts;
    map<Square, int> places;
    for (size_t at = 0; at < squares.size(); at++) places[squares[at]] = at;
    Graph graph;
    vector<Ways> ways(squares.size(), 1);
    for (long long move = 0; move < c.moves; move++) {
        while (graph.size() < ways.size()) {
            vector<int> onward;
            for (Square to : targets(c, squares[graph.size()])) {
                if (places.insert({to, squares.size()}).second) squares.push_back(to);
                onward.push_back(places[to]);
            }
            graph.push_back(onward);
        }
        vector<Ways> next(squares.size());
        for (size_t at = 0; at < ways.size(); at++)
            for (int to : graph[at]) next[to] = sum(next[to], ways[at]);
        ways.swap(next);
    }
    map<Square, Ways> found;
    for (size_t at = 0; at < ways.size(); at++) found[squares[at]] = ways[at];
    return found;
}

// The ways to stand on each square after very many moves, by squaring the matrix of single moves.
map<Square, Count> spread_by_powers(const Case &c, const Route &starts) {
    using Row = vector<Count>;
    vector<Row> matrix(c.area(), Row(c.area()));
    Row ways(c.area());
    for (Square start : starts) ways[c.index(start)] = 1;
    for (Square from : free_squares(c))
        for (Square to : targets(c, from)) matrix[c.index(from)][c.index(to)] = 1;
    Count ceiling = c.modulus * c.modulus;  // Subtracting it is quicker than dividing each time.
    auto times_matrix = [&](const Row &row) -> Row {
        Row sums(row.size());
        for (size_t via = 0; via < row.size(); via++)
            for (size_t to = 0; row[via] && to < row.size(); to++)
                if ((sums[to] += row[via] * matrix[via][to]) >= ceiling) sums[to] -= ceiling;
        for (Count &sum : sums) sum %= c.modulus;
        return sums;
    };
    for (long long power = c.moves; power; power /= 2) {
        if (power % 2) ways = times_matrix(ways);
        vector<Row> squared;
        for (const Row &row : matrix) squared.push_back(times_matrix(row));
        matrix.swap(squared);
    }
    map<Square, Count> found;
    for (int at = 0; at < c.area(); at++) found[c.square(at)] = ways[at];
    return found;
}

// Where the horse can stand after exactly its moves, or after at most so many if it `may_stop`.
// Each set of squares follows from the one before, so once a set comes again, moves are skipped.
Route standing_after(const Case &c, bool may_stop) {
    Route now{c.start}, saved = now;
    for (long long made = 1, saved_at = 0, moves = c.moves; made <= moves; made++) {
        Route next = may_stop ? now : Route();
        for (Square from : now)
            for (Square step : c.steps)
                if (c.allows(from, step)) next.push_back(from + step);
        sort(next.begin(), next.end());
        now.assign(next.begin(), unique(next.begin(), next.end()));
        if (now == saved) moves = made + (moves - made) % (made - saved_at);
        else if (made >= 2 * saved_at) saved = now, saved_at = made;
    }
    return now;
}

Answer answer_count_walks(const Case &c) {
    Route starts = starts_of(c);
    bool is_long = c.moves > 100000 && 1.0 * c.rows * c.cols <= 100 && 0 < c.modulus && c.modulus <= INT_MAX;
    Count modulus = c.modulus, total = 0;
    auto sum = [=](Count a, Count b) { return a + b >= modulus ? a + b - modulus : a + b; };
    for (auto end : is_long ? spread_by_powers(c, starts) : spread<Count>(c, starts, sum))
        if (ENDS_ANYWHERE || end.first == c.goal) total = sum(total, end.second);
    return count_answer(c, total);
}

Answer answer_staying_chance(const Case &c) {
    double chance = 0;
    for (auto end : spread<double>(c, {c.start}, [&](double a, double b) { return a + b / c.steps.size(); }))
        chance += end.second;
    ostringstream text;
    text.precision(DECIMALS);
    text << fixed << chance;
    return {ANSWER, text.str()};
}

// A piece that changes colour at each move can waste only two moves at a time, by going there and back.
Answer answer_exact_moves(const Case &c) {
    if (!is_open_to_knight(c) && (!c.is_huge() || c.moves <= 100)) {
        Route ends = standing_after(c, false);
        return yes_or_no(binary_search(ends.begin(), ends.end(), c.goal));
    }
    long long fewest = moves_left(c)(c.start), spare = c.moves - fewest;
    return yes_or_no(fewest >= 0 && spare >= 0 && spare % 2 == 0 && (!spare || !targets(c, c.start).empty()));
}

// Far from all edges, from the fourth move on, the knight's squares of one colour fill an octagon.
Count squares_reached(const Case &c, bool may_stop) {
    auto octagon = [](Count k) { return 7 * k * k + 4 * k + 1; };
    long long room = min({c.start.row, c.start.col, c.rows - 1 - c.start.row, c.cols - 1 - c.start.col});
    if (is_open_to_knight(c) && c.moves >= 4 && room / 2 >= c.moves)
        return octagon(c.moves) + may_stop * octagon(c.moves - 1);
    if (c.is_huge() || !(may_stop || is_open_to_knight(c))) return standing_after(c, may_stop).size();
    Count count = 0;
    for (int moves : distances(c, c.start))
        count += 0 <= moves && moves <= c.moves && (may_stop || (c.moves - moves) % 2 == 0);
    return count;
}

Answer answer_count_squares(const Case &c) { return count_answer(c, squares_reached(c, false)); }

Answer answer_count_squares_within(const Case &c) { return count_answer(c, squares_reached(c, true)); }

// The first MOST routes that `search` finds, or all; and their `total`, if that is printed.
Answer listed(const Case &c, Search search, Count (*total)(const Case &)) {
    vector<string> items;
    search(c, [&](const vector<int> &route) -> bool {
        items.push_back(filled(ITEM, {{"item", path_text(c, route_through(c, route))}, {"index", to_string(items.size() + 1)},
                                      {"moves", to_string(route.size() - 1)}}));
        return items.size() != MOST;
    });
    if (items.empty()) return no_answer();
    bool is_cut = items.size() == MOST && FRAME.find("{count}") != string::npos;
    Count count = reduced(c, is_cut ? total(c) : items.size());
    return {ANSWER, filled(FRAME, {{"items", joined(items, GAP)}, {"count", to_string(count)}}), items.size()};
}

Answer answer_routes(const Case &c) { return listed(c, &each_route, &all_routes); }

Answer answer_round_trips(const Case &c) { return answer_routes(c); }

void each_shortest_route(const Case &c, Visitor visit) {
    auto left = moves_left(c);
    vector<int> route;
    function<bool(Square)> extend = [&](Square here) -> bool {
        route.push_back(c.index(here));
        if (here == c.goal && !visit(route)) return false;
        for (Square next : targets(c, here))
            if (left(here) > 0 && left(next) == left(here) - 1 && !extend(next)) return false;
        return route.pop_back(), true;
    };
    extend(c.start);
}

Answer answer_shortest_routes(const Case &c) { return listed(c, &each_shortest_route, &shortest_routes); }

// A partial tour, which is extended by backtracking or by reversing its tail.
struct PartialTour {
    const Case &c;
    Graph graph, sources;
    vector<int> route, exits;
    vector<char> is_used;
    size_t length;
    long long turns_left;
    bool breaks_ties_randomly = false;
    mt19937 random_source;

    PartialTour(const Case &c) : c(c), graph(graph_of(c)), sources(c.area()), is_used(c.area()), length(free_squares(c).size()) {
        for (int from = 0; from < c.area(); from++) {
            exits.push_back(graph[from].size());
            for (int to : graph[from]) sources[to].push_back(from);
        }
    }
    void push(int at) {
        route.push_back(at), is_used[at] = true;
        for (int from : sources[at]) exits[from]--;
    }
    void pop() {
        for (int from : sources[route.back()]) exits[from]++;
        is_used[route.back()] = false, route.pop_back();
    }
    void restart(Square start, long long turns) {
        while (!route.empty()) pop();
        push(c.index(start)), turns_left = turns;
    }
    bool is_tour() const {
        const vector<int> &next = graph[route.back()];
        return route.size() == length && (!IS_CLOSED || (length > 2 && count(next.begin(), next.end(), route[0])));
    }
    // With `is_greedy`, by Warnsdorff's rule: the square with the fewest exits comes first.
    vector<int> choices(bool is_greedy) {
        vector<int> next;
        for (int to : graph[route.back()])
            if (!is_used[to]) next.push_back(to);
        // A square that has no exit can only be the last.
        if (route.size() + 1 < length) next.erase(remove_if(next.begin(), next.end(), [&](int to) { return !exits[to]; }), next.end());
        if (breaks_ties_randomly) shuffle(next.begin(), next.end(), random_source);
        if (is_greedy) stable_sort(next.begin(), next.end(), [&](int a, int b) { return exits[a] < exits[b]; });
        return next;
    }
    // False if the visitor has had enough, or the turns have run out.
    bool backtrack(bool is_greedy, const Visitor &visit) {
        if (route.size() == length) return !is_tour() || visit(route);
        const vector<int> &last = sources[route[0]];
        if (IS_CLOSED && all_of(last.begin(), last.end(), [&](int at) { return is_used[at]; })) return true;
        for (int next : choices(is_greedy)) {
            push(next);
            if (--turns_left < 0 || !backtrack(is_greedy, visit)) return false;
            pop();
        }
        return true;
    }
    long long gap_after(int at) const {
        Square gap = c.square(*(find(route.begin(), route.end(), at) + 1)) - c.square(route[0]);
        return llabs(gap.row) + llabs(gap.col);
    }
    // Posa's rotation: at a dead end, move to an earlier square and go back along what followed it.
    bool rotate() {
        while (!is_tour() && --turns_left > 0 && !graph[route.back()].empty()) {
            const vector<int> &around = graph[route.back()];
            int next = around[random_source() % around.size()];
            for (int to : around)
                if (!is_used[to] && (is_used[next] || exits[to] < exits[next])) next = to;
            // Once every square is visited, the end drifts towards the start.
            int other = around[random_source() % around.size()];
            if (route.size() == length && random_source() % 3 == 0 && gap_after(other) < gap_after(next)) next = other;
            if (is_used[next]) reverse(find(route.begin(), route.end(), next) + 1, route.end());
            else push(next);
        }
        return is_tour();
    }
};

// Two colouring proofs that there is no tour, where backtracking would take too long.
bool is_ruled_out(const Case &c, Square start) {
    auto all_steps = [&](function<bool(Square)> test) { return all_of(c.steps.begin(), c.steps.end(), test); };
    int surplus = 0;
    for (Square s : free_squares(c)) surplus += (s.row + s.col + start.row + start.col) % 2 ? -1 : 1;
    if (all_steps([](Square s) { return (s.row + s.col) % 2; }) && surplus != 0 && (IS_CLOSED || surplus != 1)) return true;
    // Of four lanes, the outer two lead only to the inner two: a tour must begin and end outside.
    if (!c.holes.empty() || !c.walls.empty() || !all_steps([](Square s) { return llabs(s.row * s.col) == 2; })) return false;
    return (c.rows == 4 && (IS_CLOSED || start.row % 3)) || (c.cols == 4 && (IS_CLOSED || start.col % 3));
}

// Rotation soon finds a tour if there is one, and only backtracking can tell that there is none.
Route some_tour(const Case &c, Square start) {
    if (is_ruled_out(c, start)) return {};
    bool is_two_way = true;
    for (Square from : free_squares(c))
        for (Square to : targets(c, from)) is_two_way &= is_move(c, to, from);
    PartialTour partial(c);
    // Backtracking seldom recovers from a bad start, so many short searches beat one long one.
    for (long long round = 0;; round++, partial.breaks_ties_randomly = true) {
        long long turns = 20000 * ((round + 1) & ~round);  // times 1, 2, 1, 4, 1, 2, 1, 8
        // A circuit may begin anywhere, and a corner leaves the least choice.
        partial.restart(IS_CLOSED && round ? free_squares(c)[0] : start, turns);
        if (partial.backtrack(true, [](const vector<int> &) { return false; })) return {};
        if (partial.is_tour()) break;
        partial.restart(start, turns);
        if (is_two_way && partial.rotate()) break;
    }
    Route tour = route_through(c, partial.route);
    rotate(tour.begin(), find(tour.begin(), tour.end(), start), tour.end());
    return tour;
}

Route starts_of(const Case &c) { return IS_ANYWHERE ? free_squares(c) : Route{c.start}; }

Route any_tour(const Case &c) {
    for (Square start : starts_of(c)) {
        Route tour = some_tour(c, start);
        if (!tour.empty() || IS_CLOSED) return tour;
    }
    return {};
}

// In the order of plain backtracking, unless any order is right.
void each_tour_from(const Case &c, const Route &starts, Visitor visit) {
    PartialTour partial(c);
    for (Square start : starts) {
        partial.restart(start, LLONG_MAX);
        if (!is_ruled_out(c, start) && !partial.backtrack(HAS_MANY_ANSWERS, visit)) return;
    }
}

void each_tour(const Case &c, Visitor visit) { each_tour_from(c, starts_of(c), visit); }

Route first_tour(const Case &c, const Route &starts) {
    Route tour;
    each_tour_from(c, starts, [&](const vector<int> &route) { return tour = route_through(c, route), false; });
    return tour;
}

Count all_tours(const Case &c) { return count_of(c, &each_tour); }

Answer answer_tour(const Case &c) { return path_answer(c, any_tour(c)); }

Answer answer_warnsdorff_tour(const Case &c) { return answer_tour(c); }

Answer answer_has_tour(const Case &c) { return yes_or_no(!any_tour(c).empty()); }

Answer answer_first_tour(const Case &c) { return path_answer(c, first_tour(c, starts_of(c))); }

Answer answer_alphabetical_tour(Case c) {
    auto by_column = [](Square a, Square b) { return tie(a.col, a.row) < tie(b.col, b.row); };
    Route starts = free_squares(c);
    sort(starts.begin(), starts.end(), by_column);
    sort(c.steps.begin(), c.steps.end(), by_column);
    return path_answer(c, first_tour(c, starts));
}

Answer answer_count_tours(const Case &c) { return count_answer(c, all_tours(c)); }

Answer answer_tours(const Case &c) { return listed(c, &each_tour, &all_tours); }

bool is_legal(const Case &c, const Route &route) {
    for (size_t at = 1; at < route.size(); at++)
        if (!is_move(c, route[at - 1], route[at])) return false;
    return !route.empty() && c.is_free(route[0]);
}

bool is_whole_tour(const Case &c, const Route &route) {
    return route.size() == free_squares(c).size() && is_legal(c, route) && are_distinct(route) &&
           (!MUST_CLOSE || (route.size() > 2 && is_move(c, route.back(), route[0])));
}

Answer answer_is_tour(const Case &c) {
    return yes_or_no(is_whole_tour(c, c.squares) && (!IS_FROM_CORNER || c.squares[0] == Square{0, 0}));
}

// A square, or a step between two. Both count from 0, whatever the input counts from.
struct Square {
    long long row, col;
    Square operator+(Square step) const { return {row + step.row, col + step.col}; }
    Square operator-(Square step) const { return {row - step.row, col - step.col}; }
    bool operator==(Square other) const { return row == other.row && col == other.col; }
    bool operator!=(Square other) const { return !(*this == other); }
    bool operator<(Square other) const { return tie(row, col) < tie(other.row, other.col); }
};

using Route = vector<Square>;

struct Case {
    long long rows, cols, moves, modulus;
    Square start, goal;
    vector<Square> steps, squares;
    vector<int> budgets;
    set<Square> holes, walls;  // Neither is landed on, and a wall also blocks a leg.

    bool holds(Square s) const { return 0 <= s.row && s.row < rows && 0 <= s.col && s.col < cols; }
    bool is_free(Square s) const { return holds(s) && !holes.count(s) && !walls.count(s); }
    bool is_barred(Square from, Square step) const {
        return !walls.empty() && llabs(step.row * step.col) == 2 &&
               walls.count(from + Square{step.row / 2, step.col / 2});
    }
    bool allows(Square from, Square step) const {
        return is_free(from + step) && !is_barred(from, step);
    }
    int index(Square s) const { return s.row * cols + s.col; }
    Square square(int at) const { return {at / cols, at % cols}; }
    bool is_huge() const { return 1.0 * rows * cols > 16e6; }  // too large for an array
    int area() const { return rows * cols; }
};

vector<Square> leaper(long long a, long long b) {
    if (a > b) swap(a, b);
    vector<Square> steps;
    for (Square step : Route{{-b, a}, {-a, b}, {a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}})
        if (!count(steps.begin(), steps.end(), step)) steps.push_back(step);
    return steps;
}

Route targets(const Case &c, Square from) {
    Route found;
    for (Square step : c.steps)
        if (c.allows(from, step)) found.push_back(from + step);
    return found;
}

bool is_move(const Case &c, Square from, Square to) {
    return count(c.steps.begin(), c.steps.end(), to - from) && c.allows(from, to - from);
}

Route free_squares(const Case &c) {
    Route found;
    for (int at = 0; at < c.area(); at++)
        if (c.is_free(c.square(at))) found.push_back(c.square(at));
    return found;
}

// For each square's index, the indices that are one move away, in the order of the steps.
using Graph = vector<vector<int>>;

Graph graph_of(const Case &c) {
    Graph graph(c.area());
    for (Square from : free_squares(c))
        for (Square to : targets(c, from)) graph[c.index(from)].push_back(c.index(to));
    return graph;
}

Route route_through(const Case &c, const vector<int> &indices) {
    Route route;
    for (int at : indices) route.push_back(c.square(at));
    return route;
}

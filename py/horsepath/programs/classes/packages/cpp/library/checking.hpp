// The lines without the spaces at their ends, and without empty ones at the end.
string trimmed(const string &text) {
    string kept;
    for (char each : text + "\n") {
        if (each == '\n') kept.erase(kept.find_last_not_of(" \t\r") + 1);
        kept += each;
    }
    return kept.erase(kept.find_last_not_of('\n') + 1);
}

// `text` without white space, except for one space between two numbers. An exercise may also
// have any punctuation.
string squeezed(const string &text) {
    string kept;
    bool is_apart = false;
    for (size_t at = 0; at < text.size(); at++) {
        unsigned char each = text[at];
        bool is_sign = each == '-' && isdigit((unsigned char)text[at + 1]) && (!at || isspace((unsigned char)text[at - 1]));
        if (isspace(each) || (IS_EXERCISE && ispunct(each) && !is_sign)) {
            is_apart = true;
            continue;
        }
        if (is_apart && (isdigit(each) || is_sign) && !kept.empty() && isdigit((unsigned char)kept.back())) kept += ' ';
        kept += each, is_apart = false;
    }
    return kept;
}

// Reads an output. Each `takes` method moves on only if the text matches.
struct Output {
    string text;
    size_t at;
    bool has_grids;
    int shift;  // Added to each coordinate, for a program that counts from another base.

    bool has_digit(size_t place) const { return place < text.size() && isdigit((unsigned char)text[place]); }
    bool takes(const string &literal, bool may_run_on = false) {
        string wanted = squeezed(literal);
        size_t from = at + (text[at] == ' '), end = from + wanted.size();
        if (wanted.empty()) return true;
        if (text.compare(from, wanted.size(), wanted) || (!may_run_on && has_digit(end - 1) && has_digit(end))) return false;
        return at = end, true;
    }
    bool takes_number(long long &number) {
        size_t from = at + (text[at] == ' '), end = from + (text[from] == '-');
        if (!has_digit(end)) return false;
        while (has_digit(end)) end++;
        number = strtoll(text.c_str() + from, 0, 10);
        return at = end, true;
    }
    // Takes the text of `form`, and calls `field` to take each of the `names` in braces.
    bool follows(const string &form, const vector<string> &names, function<bool(const string &)> field) {
        size_t nearest = string::npos;
        string name;
        for (const string &each : names)
            if (form.find("{" + each + "}") < nearest) nearest = form.find("{" + each + "}"), name = each;
        if (name.empty()) return takes(form);
        return takes(form.substr(0, nearest)) && field(name) && follows(form.substr(nearest + name.size() + 2), names, field);
    }
};

// Of several names that fit, the longest is meant: a10 is not a1.
bool takes_one_of(Output &out, const Case &c, const Route &squares, Route &route) {
    size_t from = out.at, end = from;
    Square found{0, 0};
    for (Square square : squares) {
        out.at = from;
        if (out.takes(spelled(c, square + Square{out.shift, out.shift}), LINK.empty()) && out.at > end) end = out.at, found = square;
    }
    if (end > from) route.push_back(found);
    return (out.at = end) > from;
}

// Legal moves, for as long as they can be read and the route is not complete.
bool takes_list(Output &out, const Case &c, Route &route) {
    if (!takes_one_of(out, c, starts_of(c), route)) return false;
    size_t length = IS_TOUR ? free_squares(c).size() : 0;
    while (IS_TOUR ? route.size() < length : IS_ROUND ? route.size() < 2 || route.back() != c.start : route.back() != c.goal)
        if (!out.takes(LINK) || !takes_one_of(out, c, targets(c, route.back()), route)) return false;
    return true;
}

// Squares off the route have the number before the first. An exercise may count from 0 or from 1.
bool takes_grid(Output &out, const Case &c, Route &route) {
    map<long long, Route> places;
    for (int at = 0; at < c.area(); at++) {
        long long number;
        string before = at % c.cols ? CELL_GAP : !IS_NESTED ? "" : at ? "],[" : "[[";
        if (!out.takes(before) || !out.takes_number(number)) return false;
        places[number].push_back(c.square(at));
    }
    long long first = IS_EXERCISE && IS_TOUR ? places.rbegin()->first + 1 - free_squares(c).size() : FIRST;
    if (first != FIRST && first != 1 - FIRST) return false;
    Route found;
    for (auto &place : places) {
        if (place.first == first - 1) continue;
        if (place.first != first + (long long)found.size() || place.second.size() > 1) return false;
        found.push_back(place.second[0]);
    }
    route = found;
    return out.takes(IS_NESTED ? "]]" : "");
}

bool takes_route(Output &out, const Case &c, Route &route) {
    if (!(out.has_grids ? takes_grid(out, c, route) : takes_list(out, c, route))) return false;
    if (!is_legal(c, route) || (!IS_ANYWHERE && route[0] != c.start)) return false;
    if (IS_TOUR) return is_whole_tour(c, route);
    return route.back() == (IS_ROUND ? c.start : c.goal) && are_distinct(Route(route.begin() + IS_ROUND, route.end()));
}

// What all right answers to a case have in common, and the one number that may differ a little.
struct Summary {
    map<string, long long> counts;
    double chance;
    size_t expected;  // How many routes to read, since the next case's might pass for more of them.
    bool operator==(const Summary &other) const {
        return counts == other.counts && fabs(chance - other.chance) <= 1.000001 * pow(10, -DECIMALS);
    }
};

// Takes a route written as `form`, and checks any length or index that is printed with it.
bool takes_framed(Output &out, const Case &c, const string &form, const string &name, long long index, Route &route) {
    map<string, long long> said;
    bool is_read = out.follows(form, {name, "moves", index ? "index" : "count"}, [&](const string &field) {
        return field == name ? route.clear(), takes_route(out, c, route) : out.takes_number(said[field]);
    });
    long long length = route.size();
    map<string, long long> truth{{"moves", length - 1}, {"count", length}, {"index", index}};
    return is_read && includes(truth.begin(), truth.end(), said.begin(), said.end());
}

bool takes_one_route(Output &out, const Case &c, Summary &summary) {
    Route route;
    return takes_framed(out, c, FRAME, "items", 0, route) && (summary.counts["length"] = route.size(), true);
}

bool summarise(const vector<Route> &routes, Summary &summary) {
    for (const Route &route : routes)
        if (IS_SHORTEST) summary.counts["longest"] = max<long long>(summary.counts["longest"], route.size());
    summary.counts["routes"] = IS_ONE_ENOUGH ? !routes.empty() : routes.size();
    return set<Route>(routes.begin(), routes.end()).size() == routes.size();
}

bool takes_routes(Output &out, const Case &c, Summary &summary) {
    vector<Route> routes;
    auto takes_items = [&]() -> bool {
        for (Route route; routes.size() != summary.expected; routes.push_back(route))
            if (!out.takes(routes.empty() ? "" : GAP) || !takes_framed(out, c, ITEM, "item", routes.size() + 1, route)) return false;
        return !routes.empty();
    };
    bool is_read = out.follows(FRAME, {"items", "count"}, [&](const string &field) {
        return field == "items" ? takes_items() : out.takes_number(summary.counts["count"]);
    });
    return is_read && summarise(routes, summary);
}

bool takes_chance(Output &out, const Case &, Summary &summary) {
    char *end;
    out.at += out.text[out.at] == ' ';
    if (!out.has_digit(out.at)) return false;
    summary.chance = strtod(out.text.c_str() + out.at, &end);
    return out.at = end - out.text.c_str(), true;
}

bool takes_case(Output &out, const Case &c, int number, Summary &summary) {
    size_t from = out.at;
    string form = worded({ANSWER, "{answer}"}, c, number);
    if (out.follows(form, {"answer"}, [&](const string &) { return takes_answer(out, c, summary); })) return true;
    out.at = from, summary = Summary{{{"none", 1}}, 0, 0};
    return out.takes(worded(no_answer(), c, number));
}

// Each of these returns what is wrong with the `given` output, or nothing.
string fault_in_text(const vector<Case> &, const string &expected, const string &given) {
    return normalised(given) == normalised(expected) ? "" : "the output differs";
}

string fault_in_answers(const vector<Case> &cases, const string &expected, const string &given) {
    Output right_output{squeezed(expected), 0, HAS_GRIDS, 0}, output{squeezed(given), 0, HAS_GRIDS, 0};
    for (size_t at = 0; at < cases.size(); at++) {
        Summary right{{}, 0, routes_in(cases[at])}, summary = right;
        takes_case(right_output, cases[at], at + 1, right);
        if (!takes_case(output, cases[at], at + 1, summary) || !(summary == right)) return "case " + to_string(at + 1) + " is wrong";
        if (at + 1 < cases.size()) right_output.takes(BETWEEN), output.takes(BETWEEN);
    }
    return output.at == output.text.size() ? "" : "there is more after the last answer";
}

// Finds the routes among prompts and headings. A route that begins well and breaks off is a fault.
bool finds_routes(Output out, const Case &c, Summary &summary) {
    vector<Route> routes;
    for (size_t from = 0; from < out.text.size();) {
        Route route;
        out.at = from;
        bool is_valid = !(from && out.has_digit(from - 1) && out.has_digit(from)) && takes_route(out, c, route);
        if (is_valid) routes.push_back(route);
        else if (route.size() >= (IS_ANYWHERE ? 6u : 2u)) return false;
        from = is_valid ? out.at : from + 1;
    }
    return summarise(routes, summary) && (!routes.empty() || out.text.find(squeezed(worded(no_answer(), c, 1))) != string::npos);
}

// A tour may be a grid or a list, whichever the sample has, and be counted from either base.
string fault_in_exercise(const vector<Case> &cases, const string &expected, const string &given) {
    Summary right{{}, 0, 0};
    finds_routes({squeezed(expected), 0, HAS_GRIDS, 0}, cases[0], right);
    vector<Output> readings{{squeezed(given), 0, HAS_GRIDS, 0}};
    if (IS_TOUR) readings = {{squeezed(given), 0, true, 0}, {squeezed(given), 0, false, 0}, {squeezed(given), 0, false, 1 - 2 * BASE}};
    for (const Output &out : readings) {
        Summary summary{{}, 0, 0};
        if (finds_routes(out, cases[0], summary) && summary == right) return "";
    }
    return "a route is wrong, missing or repeated";
}

string text_in(const char *path) {
    ifstream file(path, ios::binary);
    return text_of(file);
}

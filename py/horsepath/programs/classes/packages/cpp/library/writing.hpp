// `form` with these values in their braces. Any other brace is only text.
string filled(const string &form, const map<string, string> &values) {
    string text;
    for (size_t at = 0; at < form.size(); at++) {
        size_t end = form[at] == '{' ? form.find('}', at) : string::npos;
        auto value = end == string::npos ? values.end() : values.find(form.substr(at + 1, end - at - 1));
        if (value == values.end()) text += form[at];
        else text += value->second, at = end;
    }
    return text;
}

string joined(const vector<string> &items, const string &gap) {
    string text;
    for (size_t at = 0; at < items.size(); at++) text += at ? gap + items[at] : items[at];
    return text;
}

string lettered(long long lane, char first) {
    return (lane < 26 ? "" : lettered(lane / 26 - 1, first)) + char(first + lane % 26);
}

// The `text` of an answer, the `form` that it is printed in, and how many `routes` it lists.
struct Answer {
    string form, text;
    size_t routes;
};

Answer no_answer() { return {NONE, ""}; }

Answer yes_or_no(bool is_so) { return {is_so ? YES : NO, ""}; }

Answer number_answer(long long number) {
    return number < 0 ? no_answer() : Answer{ANSWER, to_string(number)};
}

string worded(const Answer &answer, const Case &c, int number) {
    return filled(answer.form, {{"answer", answer.text}, {"case", to_string(number)},
                                {"start", named(c, c.start)}, {"goal", named(c, c.goal)}});
}

string grid_text(const vector<int> &cells, int cols) {
    vector<string> rows(cells.size() / cols);
    for (size_t at = 0; at < cells.size(); at++) {
        char cell[128];
        snprintf(cell, sizeof cell, CELL.c_str(), cells[at]);
        rows[at / cols] += at % cols ? CELL_GAP + cell : cell;
    }
    return IS_NESTED ? "[[" + joined(rows, "],[") + "]]" : joined(rows, "\n");
}

string list_text(const Case &c, const Route &squares) {
    vector<string> names;
    for (Square square : squares) names.push_back(spelled(c, square));
    return joined(names, LINK);
}

string numbered_text(const Case &c, const Route &route) {
    vector<int> cells(c.area(), FIRST - 1);
    for (size_t at = 0; at < route.size(); at++) cells[c.index(route[at])] = FIRST + at;
    return grid_text(cells, c.cols);
}

Answer framed(const string &items, unsigned long long count, long long moves) {
    return {ANSWER, filled(FRAME, {{"items", items}, {"count", to_string(count)}, {"moves", to_string(moves)}})};
}

Answer path_answer(const Case &c, const Route &route) {
    return route.empty() ? no_answer() : framed(path_text(c, route), route.size(), route.size() - 1);
}

string output_for(const vector<Case> &cases) {
    string output;
    for (size_t at = 0; at < cases.size(); at++)
        output += (at ? BETWEEN : "") + worded(solve(cases[at]), cases[at], at + 1) + "\n";
    return output;
}

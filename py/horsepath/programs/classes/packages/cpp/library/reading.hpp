string text_of(istream &stream) {
    ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

// A strict input must keep its limits, and have every space and line end in its place.
struct Input {
    string text;
    bool is_strict;
    size_t at;

    void require(bool holds, const string &what) const {
        if (holds) return;
        cerr << "line " << count(text.begin(), text.begin() + at, '\n') + 1 << ": expected " << what << "\n";
        exit(43);
    }
    void promise(bool holds, const string &what) const { require(holds || !is_strict, what); }
    char peek() {
        while (!is_strict && at < text.size() && isspace((unsigned char)text[at])) at++;
        return text[at];
    }
    bool is_over() { return peek(), at == text.size(); }
    bool takes(const string &literal) {
        size_t from = at;
        for (char wanted : literal) {
            if (!is_strict && isspace((unsigned char)wanted)) continue;
            if (peek() != wanted) return at = from, false;
            at++;
        }
        return true;
    }
    void expect(const string &literal) { require(takes(literal), "'" + literal + "'"); }
    string word() {
        size_t from = (peek(), at);
        while (at < text.size() && text[at] != ',' && !isspace((unsigned char)text[at])) at++;
        require(at > from, "a word");
        return text.substr(from, at - from);
    }
    bool takes_line(const string &line) {
        size_t from = at;
        for (istringstream words(line); words >> ws, !words.eof();) {
            string wanted;
            words >> wanted;
            if (at > from) takes(" ");
            if (!takes(wanted) || text[at] > ' ') return at = from, false;
        }
        return expect("\n"), true;
    }
    long long number(long long low, long long high) {
        size_t from = (peek(), at);
        for (at += text[at] == '-'; isdigit((unsigned char)text[at]);) at++;
        string digits = text.substr(from, at - from);
        long long value = strtoll(digits.c_str(), 0, 10);
        require(!digits.empty(), "a number");
        promise(to_string(value) == digits && low <= value && value <= high,
                "a number from " + to_string(low) + " to " + to_string(high));
        return value;
    }
    // From 0 for a, and on past z as aa, ab.
    long long letters() {
        long long value = 0;
        require(isalpha((unsigned char)peek()), "a letter");
        while (isalpha((unsigned char)text[at]) && value < 20000) value = 26 * value + (text[at++] & 31);
        return value - 1;
    }
};

bool are_distinct(const Route &squares) {
    return set<Square>(squares.begin(), squares.end()).size() == squares.size();
}

// A square grid as nested lists, which numbers its squares from 0.
void read_numbered(Input &in, Case &c, int low, int high) {
    auto rest = in.text.begin() + in.at;
    c.rows = c.cols = 1 + count(rest, find(rest, in.text.end(), ']'), ',');
    in.promise(low <= c.rows && c.rows <= high, "a side within its limits");
    c.squares.assign(c.area(), {-1, -1});
    for (int at = 0; at < c.area(); at++) {
        in.expect(at % c.cols ? "," : at ? "],[" : "[[");
        c.squares.at(in.number(0, c.area() - 1)) = c.square(at);
    }
    in.expect("]]");
}

// A closed knight's tour by divide and conquer, after Parberry (1997).
// It reads the rows and the columns, both even and at least 6, and
// prints the step on each square.
//
//     c++ -std=c++11 divide.cpp -o divide
//     echo 12 20 | ./divide

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int MAX_SQUARES = 4000000;

struct Square { int row, col; };
bool operator==(Square a, Square b) {
    return a.row == b.row && a.col == b.col;
}

const Square MOVES[] = {{-2, -1}, {-2, 1}, {-1, 2}, {1, 2},
                        {2, 1},   {2, -1}, {1, -2}, {-1, -2}};

// Finds the loop of a base board, whose sides are 6, 8 or 10.
class BaseBoard {
public:
    vector<Square> path;

    BaseBoard(int rows, int cols)
        : rows(rows), cols(cols), visited(rows, vector<bool>(cols)) {
        // The six edges that a join may remove. The loop must have
        // them all.
        int bottom = rows - 1, right = cols - 1;
        needed = {{{1, 0}, {0, 2}},
                  {{1, 0}, {3, 1}},
                  {{0, 1}, {1, 3}},
                  {{0, right - 1}, {2, right}},
                  {{bottom - 1, 0}, {bottom, 2}},
                  {{bottom - 1, right}, {bottom, right - 2}}};
        extend({0, 0});
    }

private:
    int rows, cols;
    vector<vector<bool>> visited;
    vector<pair<Square, Square>> needed;

    bool isFree(Square s) const {
        return s.row >= 0 && s.row < rows && s.col >= 0 &&
               s.col < cols && !visited[s.row][s.col];
    }

    vector<Square> freeMoves(Square s) const {
        vector<Square> found;
        for (Square move : MOVES) {
            Square next = {s.row + move.row, s.col + move.col};
            if (isFree(next)) found.push_back(next);
        }
        return found;
    }

    // The squares to try next, the most promising first.
    vector<Square> choices(Square s) const {
        // The last square must be a move away from the start.
        if (freeMoves({0, 0}).empty()) return {};
        // A needed edge is taken at once. Two cannot both be taken.
        vector<Square> forced;
        for (const auto& edge : needed) {
            Square a = edge.first, b = edge.second;
            if (a == s && isFree(b)) forced.push_back(b);
            if (b == s && isFree(a)) forced.push_back(a);
        }
        if (forced.size() > 1) return {};
        if (forced.size() == 1) return forced;
        // Warnsdorff's rule: the fewest onward moves first.
        vector<Square> next = freeMoves(s);
        stable_sort(next.begin(), next.end(), [&](Square a, Square b) {
            return freeMoves(a).size() < freeMoves(b).size();
        });
        return next;
    }

    // Backtracking: puts the knight on s and tries to finish the loop.
    bool extend(Square s) {
        path.push_back(s);
        visited[s.row][s.col] = true;
        if (int(path.size()) == rows * cols) return true;
        for (Square next : choices(s))
            if (extend(next)) return true;
        visited[s.row][s.col] = false;
        path.pop_back();
        return false;
    }
};

// Each size is searched for only once.
const vector<Square>& baseLoop(int rows, int cols) {
    static map<pair<int, int>, vector<Square>> known;
    vector<Square>& loop = known[{rows, cols}];
    if (loop.empty()) loop = BaseBoard(rows, cols).path;
    return loop;
}

// Each square's two neighbours on its loop. They have no order, so no
// loop is ever reversed.
struct Neighbours { Square one, other; };
vector<vector<Neighbours>> board;
Neighbours& at(Square s) { return board[s.row][s.col]; }

// Copies the loop of a base board onto a block of the same size.
void copyBase(int top, int left, int rows, int cols) {
    vector<Square> loop;
    for (Square s : baseLoop(rows, cols))
        loop.push_back({top + s.row, left + s.col});
    int n = rows * cols;
    for (int i = 0; i < n; i++)
        at(loop[i]) = {loop[(i + n - 1) % n], loop[(i + 1) % n]};
}

// Square s gives up one neighbour for another.
void relink(Square s, Square removed, Square added) {
    if (at(s).one == removed) at(s).one = added;
    else at(s).other = added;
}

// Joins loops, given the squares A, B, C, D and so on. It removes the
// edges AB, CD, ... and links the loose ends in a ring: B to C, and so
// on back to A.
void join(const vector<Square>& ends) {
    size_t n = ends.size();
    for (size_t i = 0; i < n; i += 2) {
        Square a = ends[i], b = ends[i + 1];
        relink(a, b, ends[(i + n - 1) % n]);
        relink(b, a, ends[(i + 2) % n]);
    }
}

// In each join, (r, c) is the top left square of the last part.
void joinFour(int r, int c) {
    Square A = {r - 1, c - 3}, B = {r - 2, c - 1};  // top left
    Square C = {r - 3, c + 1}, D = {r - 1, c};      // top right
    Square E = {r, c + 2},     F = {r + 1, c};      // bottom right
    Square G = {r + 2, c - 2}, H = {r, c - 1};      // bottom left
    join({A, B, C, D, E, F, G, H});
}

void joinSideBySide(int r, int c) {
    Square A = {r, c - 2},     B = {r + 2, c - 1};  // left part
    Square C = {r + 3, c + 1}, D = {r + 1, c};      // right part
    join({A, B, C, D});
}

void joinStacked(int r, int c) {
    Square A = {r - 2, c},     B = {r - 1, c + 2};  // upper part
    Square C = {r + 1, c + 3}, D = {r, c + 1};      // lower part
    join({A, B, C, D});
}

// A side of 12 or more is split, unless the other is at least twice as
// long. That keeps the parts close to square.
bool isSplit(int side, int other) {
    return side >= 12 && 2 * side > other;
}

// Half of a side, rounded up to an even number.
int firstPart(int side) { return side / 2 + side / 2 % 2; }

// Makes one loop through a part of the board.
void tour(int top, int left, int rows, int cols) {
    int h = firstPart(rows), w = firstPart(cols);
    if (isSplit(rows, cols) && isSplit(cols, rows)) {
        tour(top, left, h, w);
        tour(top, left + w, h, cols - w);
        tour(top + h, left, rows - h, w);
        tour(top + h, left + w, rows - h, cols - w);
        joinFour(top + h, left + w);
    } else if (isSplit(cols, rows)) {
        tour(top, left, rows, w);
        tour(top, left + w, rows, cols - w);
        joinSideBySide(top, left + w);
    } else if (isSplit(rows, cols)) {
        tour(top, left, h, cols);
        tour(top + h, left, rows - h, cols);
        joinStacked(top + h, left);
    } else {
        copyBase(top, left, rows, cols);
    }
}

// Walks the loop, never going back the way it came, and prints the
// table of steps. Any square will do as the start.
void printSteps(int rows, int cols) {
    vector<vector<int>> steps(rows, vector<int>(cols));
    Square here = {0, 0}, before = at(here).one;
    for (int step = 1; step <= rows * cols; step++) {
        steps[here.row][here.col] = step;
        Neighbours both = at(here);
        Square next = both.one == before ? both.other : both.one;
        before = here;
        here = next;
    }
    int width = int(to_string(rows * cols).size());
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            cout << setw(width) << steps[r][c]
                 << (c + 1 < cols ? ' ' : '\n');
}

int fail(const string& message) {
    cerr << message << '\n';
    return 1;
}

int main() {
    string line, extra;
    getline(cin, line);
    istringstream words(line);
    int rows = 0, cols = 0;
    if (!(words >> rows >> cols) || words >> extra)
        return fail("Give rows and columns on one line, like: 12 20");
    if (rows < 6 || cols < 6 || rows % 2 != 0 || cols % 2 != 0)
        return fail("Both sides must be even and at least 6.");
    if (rows > MAX_SQUARES / cols)
        return fail("The board may have at most " +
                    to_string(MAX_SQUARES) + " squares.");

    board.assign(rows, vector<Neighbours>(cols));
    tour(0, 0, rows, cols);
    printSteps(rows, cols);
    return 0;
}

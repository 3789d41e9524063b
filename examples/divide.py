"""A closed knight's tour by divide and conquer, after Parberry (1997).
It reads the rows and the columns, both even and at least 6, and
prints the step on each square.

    echo 12 20 | python3 divide.py
"""

import sys
from functools import lru_cache

MAX_SQUARES = 4_000_000
MOVES = [(-2, -1), (-2, 1), (-1, 2), (1, 2),
         (2, 1), (2, -1), (1, -2), (-1, -2)]


# Each size is searched for only once.
@lru_cache(maxsize=None)
def base_loop(rows, cols):
    """Finds the loop of a base board, whose sides are 6, 8 or 10."""
    # The six edges that a join may remove. The loop must have them all.
    bottom, right = rows - 1, cols - 1
    needed = [((1, 0), (0, 2)),
              ((1, 0), (3, 1)),
              ((0, 1), (1, 3)),
              ((0, right - 1), (2, right)),
              ((bottom - 1, 0), (bottom, 2)),
              ((bottom - 1, right), (bottom, right - 2))]
    free = {(r, c) for r in range(rows) for c in range(cols)}
    path = []

    def free_moves(s):
        r, c = s
        targets = [(r + dr, c + dc) for dr, dc in MOVES]
        return [target for target in targets if target in free]

    def choices(s):
        """The squares to try next, the most promising first."""
        # The last square must be a move away from the start.
        if not free_moves((0, 0)):
            return []
        # A needed edge is taken at once. Two cannot both be taken.
        forced = [end for edge in needed if s in edge
                  for end in edge if end in free]
        if forced:
            return forced if len(forced) == 1 else []
        # Warnsdorff's rule: the fewest onward moves first.
        return sorted(free_moves(s), key=lambda t: len(free_moves(t)))

    def extend(s):
        """Backtracking: puts the knight on s and tries to finish the
        loop.
        """
        path.append(s)
        free.remove(s)
        if not free:
            return True
        for target in choices(s):
            if extend(target):
                return True
        free.add(s)
        path.pop()
        return False

    extend((0, 0))
    return path


# Each square's two neighbours on its loop. They have no order, so no
# loop is ever reversed.
neighbours = {}


def copy_base(top, left, rows, cols):
    """Copies the loop of a base board onto a block of the same size."""
    loop = [(top + r, left + c) for r, c in base_loop(rows, cols)]
    for i, s in enumerate(loop):
        neighbours[s] = [loop[i - 1], loop[(i + 1) % len(loop)]]


def relink(s, removed, added):
    """Square s gives up one neighbour for another."""
    both = neighbours[s]
    both[both.index(removed)] = added


def join(*ends):
    """Joins loops, given the squares A, B, C, D and so on. It removes
    the edges AB, CD, ... and links the loose ends in a ring: B to C,
    and so on back to A.
    """
    for i in range(0, len(ends), 2):
        a, b = ends[i], ends[i + 1]
        relink(a, b, ends[i - 1])
        relink(b, a, ends[(i + 2) % len(ends)])


# In each join, (r, c) is the top left square of the last part.
def join_four(r, c):
    A, B = (r - 1, c - 3), (r - 2, c - 1)  # top left
    C, D = (r - 3, c + 1), (r - 1, c)      # top right
    E, F = (r, c + 2), (r + 1, c)          # bottom right
    G, H = (r + 2, c - 2), (r, c - 1)      # bottom left
    join(A, B, C, D, E, F, G, H)


def join_side_by_side(r, c):
    A, B = (r, c - 2), (r + 2, c - 1)      # left part
    C, D = (r + 3, c + 1), (r + 1, c)      # right part
    join(A, B, C, D)


def join_stacked(r, c):
    A, B = (r - 2, c), (r - 1, c + 2)      # upper part
    C, D = (r + 1, c + 3), (r, c + 1)      # lower part
    join(A, B, C, D)


def is_split(side, other):
    """A side of 12 or more is split, unless the other is at least twice
    as long. That keeps the parts close to square.
    """
    return side >= 12 and 2 * side > other


def first_part(side):
    """Half of a side, rounded up to an even number."""
    half = side // 2
    return half + half % 2


def tour(top, left, rows, cols):
    """Makes one loop through a part of the board."""
    h, w = first_part(rows), first_part(cols)
    if is_split(rows, cols) and is_split(cols, rows):
        tour(top, left, h, w)
        tour(top, left + w, h, cols - w)
        tour(top + h, left, rows - h, w)
        tour(top + h, left + w, rows - h, cols - w)
        join_four(top + h, left + w)
    elif is_split(cols, rows):
        tour(top, left, rows, w)
        tour(top, left + w, rows, cols - w)
        join_side_by_side(top, left + w)
    elif is_split(rows, cols):
        tour(top, left, h, cols)
        tour(top + h, left, rows - h, cols)
        join_stacked(top + h, left)
    else:
        copy_base(top, left, rows, cols)


def print_steps(rows, cols):
    """Walks the loop, never going back the way it came, and prints the
    table of steps. Any square will do as the start.
    """
    steps = [[0] * cols for _ in range(rows)]
    here = (0, 0)
    before = neighbours[here][0]
    for step in range(1, rows * cols + 1):
        r, c = here
        steps[r][c] = step
        one, other = neighbours[here]
        before, here = here, (other if one == before else one)
    width = len(str(rows * cols))
    for row in steps:
        print(" ".join(f"{step:{width}}" for step in row))


def main():
    try:
        rows, cols = map(int, input().split())
    except (ValueError, EOFError):
        sys.exit("Give rows and columns on one line, like: 12 20")
    if rows < 6 or cols < 6 or rows % 2 != 0 or cols % 2 != 0:
        sys.exit("Both sides must be even and at least 6.")
    if rows * cols > MAX_SQUARES:
        sys.exit(f"The board may have at most {MAX_SQUARES} squares.")

    tour(0, 0, rows, cols)
    print_steps(rows, cols)


if __name__ == "__main__":
    main()

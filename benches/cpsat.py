"""The peer of loop merging: a closed tour by OR-Tools CP-SAT, on one thread.

Reads a board of `.` and `#` (a hole) on standard input, and prints the seconds that the solve took.
Building the model is not counted. At the time limit it prints that, which is a lower bound.
"""

import sys

from ortools.sat.python import cp_model

TIME_LIMIT = 120
MOVES = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if abs(down * right) == 2]

squares = [
    (row, col)
    for row, line in enumerate(sys.stdin.read().split())
    for col, mark in enumerate(line)
    if mark != "#"
]
numbers = {square: number for number, square in enumerate(squares)}

model = cp_model.CpModel()
model.AddCircuit(
    [
        (number, numbers[row + down, col + right], model.NewBoolVar(""))
        for (row, col), number in numbers.items()
        for down, right in MOVES
        if (row + down, col + right) in numbers
    ]
)
solver = cp_model.CpSolver()
solver.parameters.num_workers = 1
solver.parameters.max_time_in_seconds = TIME_LIMIT
if solver.Solve(model) == cp_model.INFEASIBLE:
    sys.exit("The board has no closed tour.")
print(solver.WallTime())

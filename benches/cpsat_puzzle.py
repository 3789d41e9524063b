"""The peer of the puzzle solver: OR-Tools CP-SAT, on one thread, with a Boolean for each square and step.

Reads a table of given steps on standard input, and prints the seconds that it took to find an answer
and to prove that there is no other. Building the model is not counted. `AddCircuit` is far slower here.
"""

import sys

from ortools.sat.python import cp_model

cells = {
    (row, col): cell
    for row, line in enumerate(sys.stdin.read().splitlines())
    for col, cell in enumerate(line.split())
    if cell != "#"
}
steps = range(1, len(cells) + 1)

model = cp_model.CpModel()
has = {(square, step): model.NewBoolVar("") for square in cells for step in steps}
for step in steps:
    model.AddExactlyOne(has[square, step] for square in cells)
for square, cell in cells.items():
    model.AddExactlyOne(has[square, step] for step in steps)
    if cell != ".":
        model.Add(has[square, int(cell)] == 1)
    near = [to for to in cells if abs((to[0] - square[0]) * (to[1] - square[1])) == 2]
    for step in steps:
        for beside in (step - 1, step + 1):
            if beside in steps:
                model.AddBoolOr([~has[square, step], *(has[to, beside] for to in near)])


class Answers(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self):
        self.count += 1


solver, answers = cp_model.CpSolver(), Answers()
solver.parameters.num_workers = 1
solver.parameters.enumerate_all_solutions = True
solver.Solve(model, answers)
if answers.count != 1:
    sys.exit(f"The puzzle has {answers.count} answers.")
print(solver.WallTime())

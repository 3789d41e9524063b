// Compiles and runs a program as a student would, and checks the table that it prints.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

const CXX = process.env.CXX ?? "c++";
const PYTHON = process.env.PYTHON ?? "python3";

/** For each ending of a file's name, the commands that compile it and that run it. */
const COMMANDS = {
  cpp: (name, folder) => [
    [CXX, "-std=c++11", "-O1", "-Wall", "-Wextra", "-Werror", name, "-o", "program.exe"],
    [join(folder, "program.exe")],
  ],
  py: (name) => [
    [PYTHON, "-W", "error", "-m", "py_compile", name],
    [PYTHON, name],
  ],
  java: (name) => [
    // GBK is the default of Chinese Windows before JDK 18. A new JDK warns that 8 is old.
    [
      ...["javac", "-J-Dfile.encoding=GBK", "-encoding", "UTF-8", "--release", "8"],
      ...["-Xlint:all,-options", "-Werror", name],
    ],
    ["java", "-cp", ".", name.replace(".java", "")],
  ],
};

/** Gives a function that runs the program on an input. A missing compiler fails the test. */
export function compile(name, source) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const cwd = mkdtempSync(test.info().outputPath("program-"));
  writeFileSync(join(cwd, name), source);
  function run([program, ...args], input = "") {
    const options = { cwd, input, encoding: "utf8", timeout: 120_000 };
    const { error, status, stdout, stderr } = spawnSync(program, args, options);
    if (error) throw error;
    return { status, stdout: stdout.replaceAll("\r", ""), stderr: stderr.trim() };
  }
  const [build, start] = COMMANDS[name.split(".")[1]](name, cwd);
  expect(run(build)).toEqual({ status: 0, stdout: "", stderr: "" });
  return (input) => run(start, input);
}

/** The squares of a printed table in order, once the rules show it to be a tour. A hole holds -1. */
export function tourIn(printed, { rows, cols, holes = 0, closed = true }) {
  const table = printed.trimEnd().split("\n");
  const cells = table.map((line) => line.trim().split(/ +/).map(Number));
  expect(cells.map((line) => line.length)).toEqual(Array(rows).fill(cols));
  const squares = Array.from({ length: rows * cols - holes }, () => undefined);
  for (const [row, line] of cells.entries())
    for (const [col, step] of line.entries()) if (step !== -1) squares[step - 1] = [row, col];
  expect([squares.length, squares.includes(undefined)]).toEqual([rows * cols - holes, false]);
  expect(cells.flat().filter((step) => step === -1)).toHaveLength(holes);
  const path = closed ? [...squares, squares[0]] : squares;
  const isBad = ([row, col], i) => Math.abs((row - path[i][0]) * (col - path[i][1])) !== 2;
  expect(path.slice(1).filter(isBad)).toEqual([]);
  return squares;
}

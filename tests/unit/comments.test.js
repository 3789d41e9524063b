// The programs' comments in Chinese, which are made from the English files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { translateComments } from "../../www/messages/comments.js";
import chinese from "../../www/messages/zh/programs.js";

const TEMPLATES = "src/lesson/search/templates";
const SOURCES = [
  ...["divide.cpp", "divide.py", "Divide.java"].map((name) => `examples/${name}`),
  ...readdirSync(TEMPLATES).map((name) => `${TEMPLATES}/${name}`),
].map((path) => {
  const text = readFileSync(path, "utf8");
  return {
    path,
    text: path.endsWith(".txt") ? text.replace(/^.*?\|/gm, "") : text,
    comment: path.includes(".py")
      ? /"""[\s\S]*?"""|(?:\s*#.*)+/g
      : /\/\*[\s\S]*?\*\/|(?:\s*\/\/.*)+/g,
  };
});

test("every line of a comment is translated, but for commands, and the code is untouched", () => {
  for (const { path, text, comment } of SOURCES) {
    const translated = translateComments(text, chinese.comments);
    assert.equal(translated.replace(comment, ""), text.replace(comment, ""), path);
    const lines = translated.match(comment).flatMap((block) => block.split("\n"));
    const isCommand = (line) => /^(\/\/)? {4,}(c\+\+|echo|javac?|python3|\.\/tour)( |$)/.test(line);
    const isEnglish = (line) =>
      /[a-z]{2,}\W+[a-z]{2,}|^\W*[a-z]+\W*$/i.test(line.replace(/\P{ASCII}/gu, "_0"));
    assert.deepEqual(
      lines.filter((line) => isEnglish(line) && !isCommand(line)),
      [],
      path,
    );
  }
});

test("every translation is used", () => {
  const all = SOURCES.map(({ text }) => translateComments(text, chinese.comments)).join("");
  const unused = Object.values(chinese.comments).filter((it) => !all.includes(it.split("\n")[0]));
  assert.deepEqual(unused, []);
});

test("a translation is wrapped as its comment was", () => {
  const words = { "One (or two).": "一\n二" };
  assert.equal(translateComments("  // One (or\n  // two).\n", words), "  // 一\n  // 二\n");
  assert.equal(translateComments("x = 1  # One (or two).\n", words), "x = 1  # 一二\n");
});

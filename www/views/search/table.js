// A table whose rows follow the state.

import { html, repeat, withCounts } from "../../ui/dom.js";

/**
 * @template T @param {() => string[]} headings @param {() => T[]} rows
 * @param {((row: T) => string)[]} columns @param {(row: () => T) => HTMLElement} [first] A cell before those.
 */
export const createTable = (headings, rows, columns, first) =>
  html(
    "table",
    {},
    html(
      "thead",
      {},
      repeat(html("tr"), headings, (heading) => html("th", {}, heading)),
    ),
    repeat(html("tbody"), rows, (row) =>
      html(
        "tr",
        {},
        ...(first ? [html("td", {}, first(row))] : []),
        ...columns.map((column) =>
          html(
            "td",
            {},
            withCounts(() => column(row())),
          ),
        ),
      ),
    ),
  );

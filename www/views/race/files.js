// The race as files for a report: its table, its charts, and the charts' points.

import { drawingFiles } from "../../export/svg-files.js";
import { t } from "../../messages/index.js";
import { inSlices } from "../../state/slices.js";
import { drawCharts } from "./chart.js";
import { measure, points } from "./measurements.js";
import { standingsOf } from "./standings.js";

/** @import { OwnFile } from "../../state/view.js" */
/** @import { Entrant } from "./entrants.js" */
/** @import { Point } from "./measurements.js" */

const OUTCOMES = {
  found: "found",
  exhausted: "no tour",
  gaveUp: "gave up",
  searching: "unfinished",
  tooLarge: "too large",
  failed: "failed",
};

/** @param {number | undefined} number */
const figures = (number) => (number ? Number(number.toPrecision(3)) : undefined);

/** @param {Omit<Point, "method" | "status"> & Pick<Entrant, "method" | "status">} run */
const rowOf = ({ method, size, start, status, placements, backtracks, milliseconds }) => ({
  method,
  rows: size.rows,
  columns: size.cols,
  start_row: start.row,
  start_column: start.col,
  outcome: OUTCOMES[status],
  placements,
  backtracks,
  milliseconds: figures(milliseconds),
});

/** No field needs quoting: all are numbers or plain English words. @param {Record<string, unknown>[]} rows */
function csvOf(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  return new Blob(
    lines.map((line) => `${line.join()}\n`),
    { type: "text/csv" },
  );
}

/**
 * @param {import("../../state/request.js").Request} request @param {Entrant[]} entrants @param {boolean} dark
 * @returns {Record<string, OwnFile>}
 */
export function raceFiles(request, entrants, dark) {
  function table() {
    const standings = standingsOf(entrants);
    const rows = entrants.map((entrant) => {
      const { place, ratio, isTied } = standings.find((it) => it.entrant === entrant) ?? {};
      return {
        ...rowOf({ ...request, ...entrant }),
        place,
        ratio: place && figures(ratio),
        tied: place && (isTied ? "yes" : "no"),
        spread_milliseconds: figures(entrant.spread),
        open_accepted: request.open || request.end ? "yes" : "no",
      };
    });
    return csvOf(rows);
  }

  /** The charts are finished first. @template T @param {() => T} make @returns {(...args: Parameters<OwnFile["make"]>) => Promise<T>} */
  const onceMeasured = (make) => (signal, report) => inSlices(measure(), signal, report).then(make);
  const allPoints = () =>
    Object.entries(points).flatMap(([chart, runs]) =>
      runs.map((run) => ({ chart, ...rowOf(run) })),
    );
  const charts = onceMeasured(() => drawCharts(dark));

  return {
    csv: { label: t.tableFile, ending: "-race.csv", type: "text/csv", make: table },
    ...drawingFiles(t.chartFile, "-charts", charts),
    points: {
      label: t.pointsFile,
      ending: "-charts.csv",
      type: "text/csv",
      make: onceMeasured(() => csvOf(allPoints())),
    },
  };
}

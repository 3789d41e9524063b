import {
  button,
  counter,
  downloaded,
  expect,
  exportKind,
  field,
  open,
  settled,
  status,
  test,
} from "./page.js";

const raceOf = (page) => page.getByRole("region", { name: "Race" });

async function exported(page, label) {
  await exportKind(page, /PNG|SVG/.test(label) ? "Picture" : "Data").check();
  await field(page, "Format").selectOption({ label });
  return downloaded(page);
}

/** The rows of a CSV file, by the names in its first line. */
function recordsOf(bytes) {
  const [names, ...rows] = String(bytes)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

test("one click races all three, and names their order with times that the clock resolved @main", async ({
  page,
}) => {
  await open(page, "?size=6&start=0,5&view=story");
  await page.getByRole("radio", { name: "Race" }).check();
  const race = raceOf(page);
  await expect(race.getByText("Tour found")).toHaveCount(3);
  await expect(counter(race, "Placements").first()).toHaveText("669299");
  await expect(race).toContainText(/is first, in [\d.]+ ms\..* is second and takes|tie for first/);
  await expect(race).toContainText(/Backtracking is third and takes \S+ times as long/);

  await page.getByText("Export and share").click();
  const { name, bytes } = await exported(page, "The race’s table (CSV)");
  expect(name).toBe("knights-tour-6x6-race.csv");
  const rows = recordsOf(bytes);
  expect(rows.map(({ method }) => method)).toEqual(["divide", "backtrack", "warnsdorff"]);
  expect(rows[1]).toMatchObject({ outcome: "found", placements: "669299", place: "3" });
  expect(Object.keys(rows[1]).join()).toBe(
    "method,rows,columns,start_row,start_column,outcome,placements,backtracks,milliseconds,place,ratio,tied,spread_milliseconds,open_accepted",
  );
  expect(rows[1]).toMatchObject({ tied: "no", open_accepted: "no" });
  const [quick, next] = [rows[0], rows[2]].sort((a, b) => a.milliseconds - b.milliseconds);
  const isTie = (await race.textContent()).includes("tie for first");
  expect([quick.place, next.place, next.tied]).toEqual(
    isTie ? ["1", "1", "yes"] : ["1", "2", "no"],
  );
  const times = rows.map(({ milliseconds }) => Number(milliseconds));
  expect(Math.min(...times)).toBeGreaterThan(0);
  for (const [i, { ratio }] of rows.entries())
    expect((ratio * Math.min(...times)) / times[i]).toBeCloseTo(1, 1);
  expect((await exported(page, "For programs (JSON)")).name).toBe("knights-tour-6x6-divide.json");
});

test("the order is named while backtracking still searches, and stopping keeps its work", async ({
  page,
}) => {
  await open(page, "?size=8&view=race&budget=999999999999");
  const race = raceOf(page);
  await expect(race).toContainText(/first.*Backtracking has no answer after/);
  await button(page, "Stop").click();
  await expect(status(page)).toHaveText("Stopped");
  const placements = async () => Number(await counter(race, "Placements").first().textContent());
  const before = await placements();
  expect(before).toBeGreaterThan(0);
  await button(page, "Keep going").click();
  await expect.poll(placements).toBeGreaterThan(before);
});

test("every lane answers the question that was asked", async ({ page }) => {
  await open(page, "?size=5&view=race");
  await button(page, "Search anyway").click();
  await expect(raceOf(page).getByText("No closed tour exists")).toHaveCount(3);
  await field(page, "Accept an open tour").check();
  await expect(raceOf(page).getByText("Tour found")).toHaveCount(3);
  await page.getByText("Export and share").click();
  const rows = recordsOf((await exported(page, "The race’s table (CSV)")).bytes);
  expect(rows.map((row) => row.open_accepted)).toEqual(["yes", "yes", "yes"]);
});

test("it opens on a board that is divided, and links keep theirs", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "?view=story");
  await page.getByRole("radio", { name: "Race" }).check();
  await expect(field(page, "Rows")).toHaveValue("100");
  await expect(page.getByText("too small to divide")).toBeHidden();
  for (const query of ["?view=race&size=8x8&start=0,0", "?view=race"]) {
    await open(page, query);
    await button(page, "Start the race").click();
    await button(page, "Race again").click();
    await expect(page.getByText("8×8 is too small to divide")).toBeVisible();
  }
  await button(page, "Try 100×100").click();
  await expect(field(page, "Rows")).toHaveValue("100");
});

test("loop merging is timed on a drawn board, and a huge board is only built", async ({ page }) => {
  await open(page, "?size=8&end=0,1&view=race&budget=100000");
  await expect(raceOf(page)).toContainText(/Loop merging (is first|is second|and .* tie)/);
  await open(page, "?size=1000000000&view=race");
  await expect(raceOf(page)).toContainText("Divide and conquer is first");
  await expect(counter(page, "Time to build")).toHaveText(/[\d.]+ ms/);
  await expect(raceOf(page).getByText("The board is too large")).toHaveCount(2);
});

test("the charts show backtracking grow, and are exported whole @main", async ({ page }) => {
  test.slow();
  await open(page, "?size=6&start=0,2&view=race");
  await page.getByText("Export and share").click();
  const [times, placements] = await raceOf(page).getByRole("img").all();
  await expect(status(page)).toHaveText(/Measuring the charts… \d+%/);
  await expect(times).toHaveAccessibleName(
    /Backtracking 8×8: [\d.]+ m?s;.*Backtracking 12×12: gave up/,
    { timeout: 60_000 },
  );
  await expect(status(page)).toHaveText("The race is over", { timeout: 240_000 });
  // The note on the charts says this much.
  const measured = await placements.getAttribute("aria-label");
  expect(measured).toMatch(
    /Backtracking 3×10: finished from 30 of 30 starts, in 671 to.*Backtracking 6×8: finished from 1 of.*Backtracking 8×8: finished from 2 of 64/,
  );
  expect(measured.match(/rule \S+ finished from (\d+) of \1 /g)).toHaveLength(7);

  const points = recordsOf((await exported(page, "The charts’ points (CSV)")).bytes);
  const quickest = points.filter(({ chart, rows }) => chart === "times" && rows === "6");
  expect(quickest.map(({ milliseconds }) => milliseconds > 0)).toEqual([true, true, true]);
  const svg = String((await exported(page, "The charts (SVG)")).bytes);
  expect(svg).toMatch(/^<svg xmlns.*Placements from each start.*3×18.*Warnsdorff/);
  const { bytes } = await exported(page, "The charts (PNG)");
  expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual(["PNG", 2400]);
});

test("under reduced motion the race waits to be started", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "?size=6&start=0,2&view=race");
  await settled(page);
  await expect(status(page)).toHaveText("Ready to race");
  await expect(counter(page, "Placements")).toHaveText(["0", "0"]);
  await button(page, "Start the race").click();
  await expect(raceOf(page).getByText("Tour found")).toHaveCount(3);
});

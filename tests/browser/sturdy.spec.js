import { gzipSync } from "node:zlib";
import { seeded } from "../unit/random.js";
import { board, button, expect, field, open, picture, settled, status, tab, test } from "./page.js";

/** Does one random thing that a person could do, whatever state the page is in. */
async function act(page, random) {
  const pick = (list) => list[random(list.length)];
  const [x, y] = [20 + random(340), 100 + random(250)];
  const type = (name, texts) =>
    field(page, name).evaluateAll(
      ([input], text) => {
        if (!input?.checkVisibility()) return;
        input.value = text;
        input.dispatchEvent(new InputEvent("input"));
        input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      },
      String(pick(texts)),
    );
  const press = (selector) =>
    page.locator(selector).evaluateAll((all, n) => {
      const shown = all.filter((element) => element.checkVisibility());
      shown[n % shown.length]?.click();
    }, random(1000));
  const actions = [
    () => type(pick(["Rows", "Columns"]), [1, 2, 3, 4, 5, 6, 7, 8, 12, 30, 100, 999, 1e9, "", "x"]),
    () => type(pick(["Start square", "Go to square"]), ["0,0", "1,1", "2,3", "b2", "99,99", "?"]),
    () => type("Step", [1, 2, 17, 900, "999999999999"]),
    () => type(pick(["Position in the tour", "Speed"]), [1, 5, 50, 100, 9999]),
    () =>
      type("Your tour", [
        "a1 b3 c5",
        "1 2\n3 4",
        "0 0 0\n0 0 0\n0 0 0",
        "12 9 6 3\n1 4 11 8\n10 7 2 5",
        "(0,0) (900,900)",
        "(-1,0) (1,1)",
        "?",
        "",
      ]),
    () => press("[role=tab]"),
    () => press("[type=radio]"),
    () => press("main button, header .icon"),
    () => press(".notice button, .presets button"),
    () => press(".notice button, .extras button, .first span:last-child button, [type=checkbox]"),
    () => page.mouse.click(x, y),
    () => page.mouse.move(x, y).then(() => page.mouse.wheel(0, random(3000) - 2000)),
    () =>
      page.setViewportSize(
        pick([
          { width: 390, height: 664 },
          { width: 1280, height: 720 },
          { width: 801, height: 403 },
        ]),
      ),
    () =>
      page.evaluate(
        (back) => (back ? navigation.canGoBack && history.back() : history.forward()),
        random(3),
      ),
  ];
  await pick(actions)();
}

for (const seed of [1, 2]) {
  test(`400 random actions end with no error and a right picture (seed ${seed})`, async ({
    page,
    context,
  }) => {
    await open(page, "");
    const random = seeded(seed);
    for (let i = 0; i < 400; i++) await act(page, random);

    await page.setViewportSize({ width: 1280, height: 720 });
    await settled(await reset(page));
    await expect(status(page)).toContainText("Step 120 of 120");
    await expect(page).toHaveURL(/size=10x12.*step=120/);
    const fresh = await context.newPage();
    await fresh.goto(page.url());
    await expect(status(fresh)).toContainText("Step 120 of 120");
    const expected = await picture(fresh);
    await fresh.close();
    expect((await picture(page)) === expected).toBe(true);
  });
}

/** Comes back to a known view by the page's own controls. */
async function reset(page) {
  await tab(page, "Tour").click();
  await expect(board(page)).toBeVisible();
  await button(page, "6×6").click();
  await button(page, "10×12").click();
  await button(page, "Last step").click();
  await page.keyboard.press("Escape");
  return page;
}

test("the address follows the step after a long run of quick changes", async ({ page }) => {
  await open(page, "?step=1");
  await page.locator(".presets button").evaluateAll((presets) => {
    for (let i = 0; i < 90; i++) presets[i % 2].click();
  });
  await button(page, "Last step").click();
  await expect(page).toHaveURL(/step=64/);
});

test("blocked storage and a blocked clipboard degrade with a message @main", async ({ page }) => {
  await page.addInitScript(() => {
    const blocked = {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    };
    Object.defineProperty(window, "localStorage", blocked);
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await open(page, "?step=2");
  await button(page, "Dark theme").click();
  await expect(button(page, "Dark theme")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText(/blocks storage/)).toBeVisible();
  await page.getByText("Export and share").click();
  await button(page, "Copy link").click();
  await expect(page.getByText(/Copy the link from here: http.*step=2/)).toBeVisible();
  await field(page, "Format").selectOption("csv");
  await button(page, "Copy").click();
  await expect(page.getByText(/Use Download instead/)).toBeVisible();
});

test("settings saved in version 1 open whole, and damaged ones are ignored", async ({ page }) => {
  await open(page, "");
  const store = (text) => page.evaluate((text) => localStorage.setItem("knights-tour", text), text);
  await store(
    '{"theme":"dark","lang":"zh","games":["?size=8x8&start=0,0&view=play&moves=tt&step=2"],"version":1}',
  );
  await open(page, "?view=play");
  await expect(status(page)).toHaveText("第 3 步，共 64 步 · e6 (2,4)");
  await expect(button(page, "深色主题")).toHaveAttribute("aria-pressed", "true");
  for (const damaged of [
    "{",
    "null",
    '{"games":7,"lang":[],"theme":{}}',
    '{"games":[7,"?moves=aa"]}',
  ]) {
    await store(damaged);
    await open(page, "?view=play");
    await expect(status(page)).toContainText("Step 1 of 64");
  }
});

test("the site's policy forbids inline script and other hosts", async ({ page }) => {
  await open(page, "");
  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    ),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => page.errors.splice(0).join()).toContain("Content Security Policy");
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute(
    "content",
    /^default-src 'none';(?!.*(unsafe-inline|http|\*))/,
  );
});

test("at most 220 kB gzipped is fetched before the first tour is drawn", async ({
  page,
  request,
}) => {
  const urls = [];
  page.on("request", (sent) => sent.url().startsWith("http") && urls.push(sent.url()));
  await open(page, "");
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await request.get(url)).body()).length;
  expect(urls.join()).toContain(".wasm");
  expect(bytes).toBeLessThanOrEqual(220_000);
});

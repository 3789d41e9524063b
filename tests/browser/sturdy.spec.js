import { gzipSync } from "node:zlib";
import { seeded } from "../unit/random.js";
import {
  board,
  button,
  chooseFormat,
  drawn,
  expect,
  field,
  open,
  picture,
  settled,
  share,
  status,
  tab,
  test,
} from "./page.js";

/** Types into a field, and says whether it was there. */
const type = (page, name, text) =>
  field(page, name).evaluateAll(([input], text) => {
    if (!input?.checkVisibility()) return false;
    input.value = text;
    input.dispatchEvent(new InputEvent("input"));
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    return true;
  }, String(text));

/** Clicks the nth of the controls that are there, and says whether any was. */
const press = (page, selector, n) =>
  page.locator(selector).evaluateAll((all, n) => {
    const shown = all.filter((element) => element.checkVisibility());
    shown[n % shown.length]?.click();
    return shown.length > 0;
  }, n);

const SIDES = [1, 2, 3, 4, 5, 6, 7, 8, 12, 30, 100, 999, 1e9, "", "x"];
const SQUARES = ["0,0", "1,1", "2,3", "b2", "99,99", "?"];
const TEXTS = {
  Rows: SIDES,
  Columns: SIDES,
  "Start square": SQUARES,
  "Go to square": SQUARES,
  Step: [1, 2, 17, 900, "999999999999"],
  "Position in the tour": [1, 5, 50, 100, 9999],
  Speed: [1, 5, 50, 100, 9999],
  "Your tour": [
    "a1 b3 c5",
    "1 2\n3 4",
    "0 0 0\n0 0 0\n0 0 0",
    "12 9 6 3\n1 4 11 8\n10 7 2 5",
    "(0,0) (900,900)",
    "(-1,0) (1,1)",
    "?",
    "",
  ],
};
const CONTROLS = [
  "[role=tab]",
  "[type=radio]",
  "[type=checkbox]",
  "main button",
  "header .icon",
  ".presets button",
  ".notice button",
  ".extras button",
];
const WINDOWS = [
  { width: 390, height: 664 },
  { width: 1280, height: 720 },
  { width: 801, height: 403 },
];

/** What a person could do, whatever state the page is in. Each gives false if its control is not there. */
function actionsOn(page, random) {
  const pick = (list) => list[random(list.length)];
  const point = () => [20 + random(280), 180 + random(200)];
  const typing = Object.entries(TEXTS).map(([name, texts]) => [
    name,
    async () => {
      if (
        /^(Go to|Step|Speed)/.test(name) &&
        (await press(page, ".unfolds[aria-expanded=false]", 0))
      )
        await drawn(page);
      return type(page, name, pick(texts));
    },
  ]);
  return {
    ...Object.fromEntries(typing),
    ...Object.fromEntries(CONTROLS.map((all) => [all, () => press(page, all, random(1000))])),
    click: () => page.mouse.click(...point()),
    wheel: () => page.mouse.move(...point()).then(() => page.mouse.wheel(0, random(3000) - 2000)),
    resize: () => page.setViewportSize(pick(WINDOWS)),
    history: () =>
      page.evaluate(
        (back) => void (back ? navigation.canGoBack && history.back() : history.forward()),
        random(3),
      ),
  };
}

test("each of the random actions has a control to act on", async ({ page }) => {
  async function expectPresent(locators) {
    for (const locator of locators)
      await expect(locator.filter({ visible: true })).not.toHaveCount(0);
  }
  const { "Your tour": _, ...onBoard } = TEXTS;
  await open(page, "?size=100&method=warnsdorff&step=5");
  await expect(status(page)).toContainText("Step 5 of");
  expect(await press(page, ".unfolds[aria-expanded=false]", 0)).toBe(true);
  await expectPresent(Object.keys(onBoard).map((name) => field(page, name)));
  await open(page, "?size=8&holes=rbBkB&view=draw");
  await expectPresent(CONTROLS.map((all) => page.locator(all)));
  await open(page, "?view=check");
  await expectPresent([field(page, "Your tour")]);
});

for (const seed of [1, 2]) {
  test(`400 random actions end with no error and a right picture (seed ${seed})`, async ({
    page,
    context,
  }) => {
    const random = seeded(seed);
    const actions = actionsOn(page, random);
    const names = Object.keys(actions);
    await open(page, "");
    let done = 0;
    for (let i = 0; i < 400; i++) done += (await actions[names[random(names.length)]]()) !== false;
    expect(done).toBeGreaterThan(200);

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
  await share(page, "Copy link");
  await expect(page.getByText(/Copy the link from here: http.*step=2/)).toBeVisible();
  await chooseFormat(page, "csv");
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
  await expect(status(page)).toHaveText("第 3 步，共 64 步 · e6");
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

// The main flows in WebKit, Safari's engine, through WebKitGTK's own driver. It needs a display.

import assert from "node:assert/strict";
import { once } from "node:events";
import test, { after } from "node:test";
import spawn from "cross-spawn";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { preview } from "vite";

const PATIENCE_MS = 60_000;
const HOST_PAGE = `<!doctype html><textarea autofocus></textarea><knights-tour size="6" step="4"></knights-tour><script src="knights-tour-element.js"></script>`;

const hostPage = {
  name: "host-page",
  configurePreviewServer: ({ middlewares }) =>
    void middlewares.use("/host.html", (_, response) =>
      response.setHeader("Content-Type", "text/html").end(HOST_PAGE),
    ),
};
const site = await preview({ plugins: [hostPage], preview: { host: "127.0.0.1", port: 0 } });
const port = await findFreePort();
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
await once(driver, "spawn");
await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS);
const browser = await new Builder()
  .usingServer(`http://127.0.0.1:${port}`)
  .withCapabilities({ browserName: "MiniBrowser" })
  .build();
await browser.manage().window().setRect({ width: 1280, height: 860 });

after(async () => {
  await browser.quit();
  driver.kill();
  await site.close();
});

async function find(xpath) {
  const shown = `${xpath}[not(ancestor-or-self::*[@hidden or contains(@class, "loading")])]`;
  return browser.wait(until.elementLocated(By.xpath(shown)), PATIENCE_MS, xpath);
}
const visit = (path) => browser.get(site.resolvedUrls.local[0] + path);
const open = (query) => visit(`?lang=en&${query}`);
const see = (text) => find(`//*[self::p or self::h2 or self::dd][contains(., "${text}")]`);
const field = (name) => find(`//*[@id=//label[.="${name}"]/@for]`);
const press = async (name) =>
  (await find(`//*[self::button or self::summary][.="${name}" or @aria-label="${name}"]`)).click();
async function type(name, text) {
  const input = await field(name);
  await browser.executeScript((input) => input.select(), input);
  await input.sendKeys(text, Key.ENTER);
}
const pick = async (name) => (await find(`//label[.="${name}"]/input`)).click();
const choose = async (value) => (await find(`//option[@value="${value}"]`)).click();

/** The clipboard's text, as pasting gives it. */
async function pasted() {
  await visit("host.html");
  const box = await find("//textarea");
  await box.sendKeys(Key.chord(Key.CONTROL, "v"));
  return browser.wait(() => box.getProperty("value"), PATIENCE_MS);
}

test("the knight walks, on any size, and the board is painted", async () => {
  await open("");
  await find(`//p[@role="status"][contains(., " of 64") and not(contains(., "Step 1 "))]`);
  await type("Rows", "1000000000x1000000000");
  await see("A closed tour in 1000000000000000000 moves");
  await press("Last step");
  await see("100.0%");
  const colours = await browser.executeScript(() => {
    const canvas = document.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.ok(colours > 100, `${colours} colours`);
});

test("another tour, a symmetric one and a shape", async () => {
  await open("step=1");
  await press("Another tour");
  await see("The knight is home");
  await press("Shapes and patterns");
  await press("Quarter-turn symmetry");
  await press("Facts about this tour");
  await see("quarter turn · half turn");
  await press("Heart shape");
  await see("Trimmed to fit");
});

test("a pattern is combed and made a poster, and a puzzle gives a hint", async () => {
  await open("size=12&pattern=whirl");
  await see("It circles the centre");
  await press("Export and share");
  await choose("posterPng");
  await see("300 dots an inch");
  await press("Copy");
  await see("Copied: Poster");
  await open("view=puzzle");
  await press("Hint");
  await see("Look at");
});

test("the story, a search and a count", async () => {
  await open("view=story&step=2");
  await see("makes 4 parts");
  await open("size=6&start=0,2&method=backtrack");
  await press("Full speed");
  await see("The knight is home");
  await open("size=6&step=1");
  await press("How many?");
  await find(`//*[contains(translate(text(), ",", ""), "9862")]`);
});

test("a pasted tour is checked", async () => {
  await open("view=check");
  await (await field("Your tour")).sendKeys(["1 4 7 10", "12 9 2 5", "3 6 11 8"].join(Key.ENTER));
  await see("Open tour, 3×4");
});

test("Copy puts a table, a picture and a link on the clipboard", async () => {
  await open("size=3x4&step=1");
  await press("Export and share");
  await press("Copy");
  await see("Copied: ");
  await pick("Data");
  await choose("csv");
  await press("Copy");
  await see("Copied as text");
  assert.match(await pasted(), /^1,4,7,10\n/);

  await open("size=3x4&step=2");
  await press("Export and share");
  await pick("Share");
  await press("Copy link");
  await see("The link is copied.");
  assert.match(await pasted(), /\?size=3x4&start=0,0&step=2$/);
});

test("the element steps", async () => {
  await visit("host.html");
  const status = await browser.executeAsyncScript(async (done) => {
    const tour = document.querySelector("knights-tour");
    await tour.step(2);
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    done(tour.shadowRoot.querySelector("[role=status]").textContent);
  });
  assert.match(status, /^Step 6 of 36/);
});

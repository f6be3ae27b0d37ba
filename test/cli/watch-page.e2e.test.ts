import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { executablePath, launch } from "../support/browser.js";
import { PATIENCE, startWatch } from "../support/watch.js";

describe.skipIf(!executablePath)("the page of watch, in French on a phone", () => {
  let browser;
  let watch;
  let page;
  const errors = [];
  const textOf = (selector) => page.locator(selector).innerText();
  /** Waits for the final report on what `act` does. */
  async function after(act) {
    const old = await page.evaluate(() => document.getElementById("report")?.dataset.id);
    await act();
    const [{ findings }] = (await watch.until()).slice(-1);
    await page.locator(`[data-phase=final] #report:not([data-id="${old}"], [aria-busy=true]) h1`).waitFor(PATIENCE);
    expect(findings[0]).toContain((await textOf("h1")).replaceAll("\u00a0", " "));
  }

  beforeAll(async () => {
    watch = await startWatch([
      "--player",
      "casual",
      "--player",
      "regular",
      "--days",
      "1",
      "--runs",
      "4",
      "--lang",
      "fr",
    ]);
    browser = await launch();
    page = await browser.newPage({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on("pageerror", (error) => errors.push(error.message));
    await after(() => page.goto(watch.url));
  });
  afterAll(() => Promise.all([browser?.close(), watch?.stop()]));

  it("keeps the reader's place and tab through a save", async () => {
    const figure = page.locator("#chart-economy");
    const tab = figure.locator(".switch button[aria-pressed=false]").first();
    const label = await tab.innerText();
    await tab.tap();
    const top = async () => Math.round((await figure.boundingBox()).y);
    const before = await top();
    await after(() => watch.save({ ticket_price: 40 }));
    expect(Math.abs((await top()) - before)).toBeLessThanOrEqual(2);
    expect(await figure.locator(".switch button[aria-pressed=true]").allInnerTexts()).toContain(label);
    expect(await textOf("#status")).toMatch(/^Définitif\s: 4\sparties/);
  });

  it("shows a broken cell as text, over the last good result", async () => {
    const headline = await textOf("h1");
    watch.save({ ticket_price: "<b>x" });
    await page.locator("#problems").waitFor();
    expect([await textOf("#problems li"), await textOf("h1")]).toEqual([expect.stringContaining("<b>x"), headline]);
    await after(() => watch.save({}));
    expect(await page.locator("#problems").isHidden()).toBe(true);
  });

  it("finds a cell by typing its French name, tries it with a finger, and gives the line to copy", async () => {
    await page.locator("#toggle").tap();
    await page.keyboard.type("prix billet");
    await page.locator("#found button", { hasText: "settings.ticket_price" }).tap();
    const slider = page.locator("#levers [type=range]");
    await after(async () => slider.tap({ position: { x: (await slider.boundingBox()).width - 8, y: 22 } }));
    const value = await page.locator("#levers [type=text]").inputValue();
    expect([Number(value) > 0, await textOf("#set code")]).toEqual([true, `--set settings.ticket_price=${value}`]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await after(() => page.locator("#levers button").tap());
    expect([await page.locator("#set").isHidden(), errors]).toEqual([true, []]);
  });
});

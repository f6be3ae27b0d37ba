import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { composeReport } from "../../../src/analysis/report/compose.js";
import { reportFiles } from "../../../src/analysis/report/index.js";
import { contentOf } from "../../../src/analysis/report/page/page.js";
import { executablePath, launch } from "../../support/browser.js";
import { menagerie } from "../../support/cli.js";
import { scratch } from "../../support/scratch.js";
import { comparison, grid, HOSTILE, hostileSweep, wordySweep } from "./studies.js";

describe.skipIf(!executablePath)("a report in a real browser", () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  const PHONE = { hasTouch: true, isMobile: true };
  const spaced = (text) => text.replaceAll("\u00a0", " ");
  const tips = async (page) => (await page.locator(".tip:visible p").allInnerTexts()).map(spaced);

  async function saved(study, language = "en") {
    const path = join(scratch(), "index.html");
    writeFileSync(path, (await reportFiles(study, language))[0].content);
    return path;
  }

  const allDrawn = (page) =>
    page.locator("figure:not([data-drawn], .failed)").first().waitFor({ state: "detached", timeout: 120_000 });

  /** Words of a chart that are cut short, or that run off its edge. */
  const cutLabels = (page) =>
    page.$$eval(".live text", (texts) =>
      texts.flatMap((text) => {
        const [own, plot] = [text, text.closest("svg")].map((one) => one.getBoundingClientRect());
        const outside =
          own.width > 0 && (own.left < plot.left - 1 || own.right > plot.right + 1 || own.top < plot.top - 3);
        return outside || text.textContent.includes("…") ? [text.textContent] : [];
      }),
    );

  /** `problems` collects console errors, and requests for anything but the page itself. */
  async function open(path, width, { hash = "", ...options } = {}) {
    const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true, ...options });
    const [url, problems] = [pathToFileURL(path).href, []];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on(
      "request",
      (request) => request.url() === url || request.url().startsWith("data:") || problems.push(request.url()),
    );
    await page.goto(url + hash);
    if (options.javaScriptEnabled !== false) await allDrawn(page);
    return { page, problems };
  }

  async function expectWellDrawn({ page, problems }) {
    const drawn = await page.$$eval("figure", (figures) =>
      figures.map((figure) => ({
        name: figure.dataset.chart,
        marks: [...figure.querySelectorAll(".live .role-mark path")].filter((mark) => mark.getBBox().width > 5).length,
        overflow:
          figure.querySelector(".live svg").getBoundingClientRect().width - figure.querySelector(".live").clientWidth,
      })),
    );
    expect(drawn.map(({ name }) => name)).toEqual(expect.arrayContaining(["growth", "economy", "offline", "tips"]));
    expect(drawn.filter(({ marks, overflow }) => marks === 0 || overflow > 1)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    expect(await page.innerText("body")).not.toMatch(/NaN|undefined|\[object/);
    expect(await cutLabels(page)).toEqual([]);
    expect(problems).toEqual([]);
  }

  it("draws every chart of a user's sweep with no network, and opens with its findings", async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "plan.csv"), "cell,values\nsettings.ticket_price,*1 | *3\n");
    const args = ["sweep", "plan.csv", "--days", "1", "--runs", "3", "--player", "regular", "--workers", "1"];
    expect((await menagerie([...args, "--out", "out"], { cwd })).code).toBe(0);
    const opened = await open(join(cwd, "out/index.html"), 1280);
    await expectWellDrawn(opened);
    expect(await opened.page.innerText(".opening")).toMatch(/ticket price/i);
  });

  describe("of a comparison, on a phone", () => {
    let path;
    let page;
    let opened;
    beforeAll(async () => {
      path = await saved(comparison(), "fr");
      opened = await open(path, 390, PHONE);
      ({ page } = opened);
    });

    /** Taps the end of a line of the offline chart. */
    async function tapEnd(selector) {
      await page.locator("#chart-offline .live").scrollIntoViewIfNeeded();
      const [x, y] = await page
        .locator(`#chart-offline .live .mark-line ${selector}`)
        .last()
        .evaluate((line) => {
          const end = line.getPointAtLength(line.getTotalLength()).matrixTransform(line.getScreenCTM());
          return [end.x - 4, end.y];
        });
      await page.touchscreen.tap(x, y);
    }

    async function download(kind) {
      const [file] = await Promise.all([page.waitForEvent("download"), page.tap(`#chart-growth [data-save=${kind}]`)]);
      return [file.suggestedFilename(), readFileSync(await file.path())];
    }

    it("fits in French, with no English note", async () => {
      await expectWellDrawn(opened);
      expect(await page.innerText("h1")).toContain("Le correctif profite aux joueurs");
      expect(await page.innerText("#changes")).not.toContain("while away");
    });

    it("reads the tapped point, tells before from after, and lets go at a tap elsewhere", async () => {
      await tapEnd("path[stroke-dasharray]");
      expect(await tips(page)).toEqual([expect.stringMatching(/^Avant · Nouveau zoo\n.* : 30 min de jeu$/)]);
      await tapEnd("path:not([stroke-dasharray])");
      expect(await tips(page)).toEqual([expect.stringMatching(/^Après · Nouveau zoo\n.* : 42 min de jeu$/)]);
      const { x, width } = await page.locator(".tip").boundingBox();
      expect([x >= 0, x + width <= 390]).toEqual([true, true]);
      await page.tap("#chart-offline h3");
      expect(await tips(page)).toEqual([]);
    });

    it("gives a value for a tap anywhere on any chart", async () => {
      for (const plot of await page.locator(".live").all()) {
        await plot.tap({ position: { x: 170, y: 40 } });
        expect(await plot.locator("xpath=..").locator(".tip").count(), await plot.getAttribute("aria-label")).toBe(1);
      }
      expect(await page.locator(".tip").count()).toBe(1);
    });

    it("scrolls under a swipe, which leaves no reading behind", async () => {
      await tapEnd("path[stroke-dasharray]");
      const [before, box] = [
        await page.evaluate(() => scrollY),
        await page.locator("#chart-offline .live").boundingBox(),
      ];
      const touch = await page.context().newCDPSession(page);
      for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
        const touchPoints = type === "touchEnd" ? [] : [{ x: 200, y: box.y + 200 - 40 * step }];
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
      expect(await tips(page)).toEqual([]);
    });

    it("reads a curve by keyboard", async () => {
      await page.focus("#chart-offline .live");
      const pressing = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
        return (await tips(page)).join();
      };
      const seen = [
        await pressing("End"),
        await pressing("ArrowDown"),
        await pressing("ArrowDown"),
        await pressing("ArrowDown"),
      ];
      expect(seen).toContain("Avant · Nouveau zoo\n2 h 30 min d'absence : 30 min de jeu");
      expect(seen).toContain("Après · Nouveau zoo\n2 h 30 min d'absence : 42 min de jeu");
      expect(await pressing("Home", "ArrowRight")).toContain("2 min 30 s d'absence");
      expect(await pressing("Escape")).toBe("");
    });

    it("lists a chart's values in a table", async () => {
      await page.tap("#chart-offline [data-values]");
      const rows = (await page.locator("#chart-offline .values tr").allInnerTexts()).map(spaced);
      expect(rows[0]).toBe("Durée de l'absence\tNom\tTemps payé");
      expect(rows).toEqual(
        expect.arrayContaining(["2 h\tAvant · Nouveau zoo\t30 min", "2 h\tAprès · Nouveau zoo\t42 min"]),
      );
    });

    it("saves the picture and the data of the view that is shown", async () => {
      await page.tap("#chart-growth button:text('Niveau 2')");
      const [[name, png], [, svg], [, csv]] = [await download("png"), await download("svg"), await download("csv")];
      expect([name, png.readUInt32BE(16)]).toEqual(["growth-niveau-2.png", 1440]);
      expect(String(svg)).toMatch(/^<svg.*role-legend.*nurserie de niveau 2/s);
      expect(spaced(String(csv)).split("\r\n")[1]).toMatch(
        /^\d+(,\d+)?;"Nurserie de niveau \d · Commun";0,05;".* · 5 %"$/,
      );
    });

    it("prints the views that were chosen, with no reading, button or closed fold", async () => {
      await page.tap("#chart-growth button:text('Niveau 2')");
      await tapEnd("path[stroke-dasharray]");
      expect(await tips(page)).toHaveLength(1);
      await page.emulateMedia({ media: "print", colorScheme: "dark" });
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      expect(await page.locator(":is(.tip, .spot, button, nav, details:not([open])):visible").count()).toBe(0);
      expect(await page.locator("figure svg:visible").count()).toBe(await page.locator("figure").count());
      expect(await page.innerText("#chart-growth")).toContain("nurserie de niveau 2");
      expect(await page.$eval("body", (body) => getComputedStyle(body).color)).toBe("rgb(29, 39, 51)");
      await page.evaluate(() => dispatchEvent(new Event("afterprint")));
      await page.emulateMedia({ media: "screen", colorScheme: "light" });
      expect(await page.locator("details[open]").count()).toBe(0);
    });

    it("turns dark with the reader's system, charts included", async () => {
      await page.emulateMedia({ colorScheme: "dark" });
      const picture = await loadImage(await page.locator("#chart-causes .live").screenshot());
      await page.emulateMedia({ colorScheme: "light" });
      const context = createCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const reds = context.getImageData(0, 0, picture.width, picture.height).data.filter((_, at) => at % 4 === 0);
      expect(reds.filter((red) => red < 60).length / reds.length).toBeGreaterThan(0.8);
      expect(reds.filter((red) => red > 170).length).toBeGreaterThan(500);
    });

    it("gives each view a link that opens on it", async () => {
      await page.tap("#chart-growth button:text('Niveau 3')");
      await page.tap("#chart-growth .tools a");
      const { hash } = new URL(page.url());
      expect(hash).toBe("#chart-growth/niveau-3");
      const { page: other } = await open(path, 390, { ...PHONE, hash });
      expect(await other.innerText("#chart-growth figcaption")).toContain("nurserie de niveau 3");
      expect(Math.abs((await other.locator("#chart-growth").boundingBox()).y - 64)).toBeLessThan(40);
      await other.close();
    });

    it("draws new content that is put in its place, in the views that were chosen", async () => {
      await page.tap("#chart-growth button:text('Niveau 3')");
      const { balance } = comparison();
      const { source } = contentOf(composeReport(comparison({ afterBalance: balance }), "fr"), new Map());
      await page.$eval("body", (body, content) => Object.assign(body, { innerHTML: content }) && null, source);
      await allDrawn(page);
      await expectWellDrawn(opened);
      expect(await page.getAttribute("#chart-growth", "data-drawn")).toBe("Niveau 3");
      await tapEnd("path:not([stroke-dasharray])");
      expect(await tips(page)).toEqual([expect.stringMatching(/^Nouveau zoo\n.* : 30 min de jeu$/)]);
    });
  });

  it.each(["grid", "lhs"])(
    "cuts no long French label of a %s sweep on a phone, and shows no mode's id",
    async (design) => {
      const opened = await open(await saved(wordySweep(design), "fr"), 390, PHONE);
      await expectWellDrawn(opened);
      const text = await opened.page.locator("#sweep").textContent();
      expect(text).toContain("échelle");
      expect(text).not.toMatch(/\b(rate|scale|none)\b/);
      await opened.page.close();
    },
  );

  it("shows hostile names as text", async () => {
    const opened = await open(await saved(hostileSweep()), 390);
    await expectWellDrawn(opened);
    expect(await opened.page.title()).toBe("Sweep of <b>a|b.csv · Menagerie");
    expect(await opened.page.locator("img").count()).toBe(0);
    const text = await opened.page.innerText("#targets");
    for (const name of HOSTILE) expect(text).toContain(name);
    const [file] = await Promise.all([
      opened.page.waitForEvent("download"),
      opened.page.click("#chart-ranking [data-save=csv]"),
    ]);
    expect(readFileSync(await file.path(), "utf8")).toContain(`\r\n"'=1+1",0.02,`);
  });

  describe("of 500 variants", () => {
    let path;
    beforeAll(async () => {
      path = await saved(grid(25, 20));
    });

    it("answers the pointer, switches views, and follows the window's width", async () => {
      const opened = await open(path, 1280);
      const { page } = opened;
      await page.hover("#chart-offline .live", { position: { x: 400, y: 150 } });
      await expect.poll(() => tips(page).then(String)).toContain("away pays 30 min");
      await page.hover("#chart-offline h3");
      expect(await tips(page)).toEqual([]);
      await page.click("#chart-growth button:text('Level 2')");
      await expect
        .poll(() => page.innerText("#chart-growth figcaption"), { timeout: 20_000 })
        .toContain("level 2 nursery");
      await page.setViewportSize({ width: 390, height: 800 });
      await expect
        .poll(() => page.getAttribute("#chart-offline-modes .live svg", "width").then(Number), { timeout: 60_000 })
        .toBeLessThan(390);
      await expectWellDrawn(opened);
    });

    it.each(["screen", "print"])("still shows every chart with scripts off, on %s", async (media) => {
      const { page } = await open(path, 1280, { javaScriptEnabled: false });
      await page.emulateMedia({ media });
      expect(await page.locator("figure .still > svg:visible").count()).toBe(17);
      expect(await page.locator("button:visible").count()).toBe(0);
    });
  });
});

// Running each test in Chromium and in Firefox, as they are installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import puppeteer from "puppeteer-core";

const BROWSERS = [
  { browser: "chrome", variable: "CHROMIUM", names: ["chromium"], args: ["--no-sandbox"] },
  { browser: "firefox", variable: "FIREFOX", names: ["firefox-esr", "firefox"], args: [] },
];
const running = new Map();

after(() => Promise.all([...running.values()].map(async (browser) => (await browser).close())));

function launch({ browser, variable, names, args }) {
  const places = process.env.PATH.split(delimiter).flatMap((place) => names.map((name) => join(place, name)));
  const executablePath = process.env[variable] ?? places.find(existsSync);
  assert.ok(executablePath, `put \`${names[0]}\` on PATH, or set ${variable}`);
  if (!running.has(browser)) running.set(browser, puppeteer.launch({ browser, executablePath, args }));
  return running.get(browser);
}

/** A test for each browser. It is given a way to open a page, and fails if one logs an error. */
export function inEachBrowser(name, body, kinds = BROWSERS) {
  for (const kind of kinds) {
    test(`${kind.browser}: ${name}`, async (context) => {
      const open = async (url, { width = 1280, height = 800, hasTouch = false, before, isRefusalExpected } = {}) => {
        const [page, trouble] = [await (await launch(kind)).newPage(), []];
        page.on("pageerror", (error) => trouble.push(error.message));
        page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
        page.on(
          "request",
          (request) =>
            /^http/.test(request.url()) &&
            new URL(request.url()).host !== new URL(url).host &&
            trouble.push(request.url()),
        );
        context.after(async () => {
          await page.close();
          assert.deepEqual(isRefusalExpected ? [] : trouble, []);
        });
        await page.setViewport({ width, height, hasTouch });
        if (before) await page.evaluateOnNewDocument(before);
        await page.goto(url);
        return page;
      };
      await body(open);
    });
  }
}

/** The same, for a test that is slow, or that needs what only Chromium can imitate. */
export const inChromium = (name, body) => inEachBrowser(name, body, BROWSERS.slice(0, 1));

export const texts = (page, selector) => page.$$eval(selector, (found) => found.map((one) => one.textContent));
export const text = async (page, selector) => (await texts(page, selector)).join(" ");
export const boxes = (page, selector) =>
  page.$$eval(selector, (found) => found.map((one) => one.getBoundingClientRect().toJSON()));

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const violations = await page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, iframes: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
  }, tags);
  assert.deepEqual(violations, []);
}

// Making pages with the real program, and opening them in a real browser.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const built = execFileSync("cargo", ["build", "--quiet", "--bin", "statewise", "--message-format", "json"], { encoding: "utf8" });
const program = built.trim().split("\n").map((line) => JSON.parse(line).executable).findLast(Boolean);
const folder = mkdtempSync(join(tmpdir(), "statewise-"));
let browser;
let pages = 0;

before(async () => {
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium")).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  assert.ok(executablePath, "put `chromium` on PATH, or set CHROMIUM to a Chrome or Chromium program");
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** The JSON that a command prints. */
export function statewise(words, input = "") {
  const { stdout, stderr } = spawnSync(program, [...words, "--json"], { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(stdout, stderr);
  return JSON.parse(stdout);
}

/** Opens the page of `view`. The test fails if the page logs an error or asks for anything. */
export async function view(test, words, { input = "", ...options } = {}) {
  const file = join(folder, `${pages++}.html`);
  statewise(["view", ...words, "--output", file], input);
  const [page, url, trouble] = [await browser.newPage(options), pathToFileURL(file).href, []];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
  await page.waitForSelector(".counters dd");
  return Object.assign(page, { bytes: statSync(file).size });
}

/** The counters of one run, by name. */
export async function counters(page, run = 0) {
  const pairs = await page.locator(".run").nth(run).locator(".counters div").allInnerTexts();
  return Object.fromEntries(pairs.map((pair) => pair.split("\n")).map(([name, value]) => [name, Number(value.replaceAll(",", ""))]));
}

export const position = async (page) => Number(await page.inputValue("#scrubber"));
export const scrub = (page, step) => page.locator("#scrubber").fill(String(step));
export const board = (page) => page.locator(".run canvas").first().evaluate((canvas) => canvas.toDataURL());

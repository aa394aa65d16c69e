// Making pages with the real program, and working their controls.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { boxes, texts } from "./browsers.js";
import { folder } from "./scratch.js";

function build() {
  const built = execFileSync("cargo", ["build", "--quiet", "--bin", "statewise", "--message-format", "json"], {
    encoding: "utf8",
  });
  return built
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable)
    .findLast(Boolean);
}

const program = process.env.STATEWISE ?? build();
const files = new Map();

/** The JSON that a command prints, for the first instance. */
export function statewise(line, input = "") {
  const words = Array.isArray(line) ? line : line.split(" ");
  const { stdout, stderr } = spawnSync(program, [...words, "--json"], { input, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(stdout, stderr);
  return JSON.parse(stdout.split("\n")[0]);
}

/** The file that `view` writes. */
export function pageFile(line, input = "") {
  const key = `${line} ${input}`;
  if (!files.has(key)) {
    files.set(key, join(folder, `${files.size}.html`));
    statewise(["view", ...(Array.isArray(line) ? line : line.split(" ")), "--output", files.get(key)], input);
  }
  return { url: pathToFileURL(files.get(key)).href, bytes: statSync(files.get(key)).size };
}

/** The file that `play` writes, for a problem's example or for these `levels`. Each call makes a new one. */
export function gameFile(line, levels) {
  const output = join(mkdtempSync(join(folder, "game-")), "game.html");
  const input = levels === undefined ? [] : [join(output, "..", "levels.txt")];
  if (levels !== undefined) writeFileSync(input[0], levels);
  execFileSync(program, ["play", ...line.split(" "), ...input, "--output", output], { stdio: "pipe" });
  return { url: pathToFileURL(output).href, bytes: statSync(output).size };
}

/** The JSON that `solve` prints for each instance. */
export function solutions(line, input = "") {
  const printed = execFileSync(program, ["solve", ...line.split(" "), "--json"], { input, encoding: "utf8" });
  return printed.trim().split("\n").map(JSON.parse);
}

export async function view(open, line, { input, ...options } = {}) {
  const page = await open(pageFile(line, input).url, options);
  await page.waitForSelector(".counters dd");
  return page;
}

/** The counters of one run, by name. */
export async function counters(page, run = 0) {
  const [names, values] = await Promise.all(
    ["dt", "dd"].map((tag) => texts(page, `.run:nth-child(${run + 1}) ${tag}`)),
  );
  return Object.fromEntries(names.map((name, index) => [name, Number(values[index].replaceAll(",", ""))]));
}

export const position = (page) => page.$eval("#scrubber", (scrubber) => scrubber.valueAsNumber);
export const board = (page) => page.$eval(".run canvas", (canvas) => canvas.toDataURL());

export function scrub(page, step) {
  return page.$eval(
    "#scrubber",
    (scrubber, step) => {
      scrubber.value = step;
      scrubber.dispatchEvent(new Event("input"));
    },
    step,
  );
}

/** Goes to the last position of the search, where its verdict is. */
export async function toVerdict(page) {
  await page.click("#to-plan");
  await page.click("#back");
}

/** Each sentence of the first run, in turn. */
export function story(page) {
  return page.evaluate(() =>
    Array.from({ length: Number(document.querySelector("#scrubber").max) + 1 }, () => {
      const sentence = document.querySelector(".sentence").textContent;
      document.querySelector("#forward").click();
      return sentence;
    }),
  );
}

/** Clicks a cell of a board of this size, whose rows and columns may be numbered. */
export async function pickCell(page, [row, col], [height, width], margin = 20) {
  const [box] = await boxes(page, ".run canvas");
  const along = (start, size, share) => Math.round(start + margin + (size - margin) * share);
  await page.mouse.click(along(box.x, box.width, (col + 0.5) / width), along(box.y, box.height, (row + 0.5) / height));
}

/** A maze with no walls, from corner to corner. */
export function field(height, width) {
  return `S${".".repeat(height * width - 2)}G`.match(new RegExp(`.{${width}}`, "g")).join("\n");
}

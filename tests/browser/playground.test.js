// The built playground, as a student and a teacher use it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, boxes, inChromium, inEachBrowser, text, texts } from "./browsers.js";
import {
  boardOf,
  choose,
  counting,
  downloaded,
  downloadPython,
  keepDownloads,
  link,
  says,
  setBoard,
  shows,
  unpack,
  write,
} from "./playground-support.js";
import { folder } from "./scratch.js";
import { dist, playground, python, serve, site } from "./site.js";

test("the folder is at most 20 MB, and has a wheel", () => {
  const files = readdirSync(dist, { recursive: true });
  assert.ok(files.reduce((sum, file) => sum + statSync(join(dist, file)).size, 0) < 20e6);
  assert.ok(files.some((file) => file.endsWith("wasm32.whl")));
});

inChromium("a student's own search is marked, and raced against the textbook's", async (open) => {
  const page = await open(`${await site()}#open=7_bfs`);
  await shows(page, "#result", /finds no plan on any graph/);
  const answer = readFileSync(join(playground, "exercises/7_bfs.py"), "utf8");
  await write(page, answer.replace("popleft", "pop"));
  await shows(page, "#result", /a stack in the place of a queue/);
  assert.ok((await texts(page, "#strategies label")).includes(" your my_bfs"));
  await write(page, answer);
  await shows(page, "#result", /Right, on all/);
});

inEachBrowser("every starter runs, and its board can be drawn, compared, checked and walked", async (open) => {
  const page = await open(await site(), { before: keepDownloads });
  await says(page, /^Answer: 15 /);
  await assertAccessible(page);
  await page.click("#keep");
  const replay = join(folder, "replay.html");
  writeFileSync(replay, await downloaded(page));
  await (await open(`file://${replay}`)).waitForSelector(".counters dd");
  await page.bringToFront();

  const [cells] = await boxes(page, "#cells > div");
  const at = (row) => [
    Math.round(cells.x + (cells.width * 7.5) / 12),
    Math.round(cells.y + (cells.height * (row + 0.5)) / 7),
  ];
  await page.mouse.move(...at(0));
  await page.mouse.down();
  await page.mouse.move(...at(6), { steps: 12 });
  await page.mouse.up();
  await says(page, /^Unsolvable/);
  await page.$eval("#board", (board) => board.select());
  await page.type("#board", "S.G");
  await says(page, /^Answer: 2 /);
  await page.click("#choice summary");
  for (const name of ["bfs", "dfs"]) await page.click(`#strategies [value=${name}]`);
  await says(page, /^Answer: 2 /);
  await page.click("#keep");
  writeFileSync(replay, await downloaded(page));
  const both = await open(`file://${replay}`);
  await both.waitForSelector(".counters dd");
  assert.deepEqual(await texts(both, ".run h2"), ["bfs", "dfs"]);
  await page.bringToFront();

  await choose(page, "compare");
  await shows(page, "#result table", /branch-and-bound/);
  await choose(page, "graph");
  await page.waitForFunction(() => document.querySelector("#result img")?.naturalWidth > 0);
  await choose(page, "check");
  await shows(page, "#result", /No fault in the whole space of 3 states/);
  await choose(page, "walk");
  await shows(page, "#result", /moves 0/);
  await page.click("#result button");
  await shows(page, "#result", /\(0, 1\): moves 1/);
  await page.keyboard.press("Enter");
  await shows(page, "#result", /A goal!/);

  for (const starter of ["vacuum", "two_cell_robot", "ice", "keys_and_doors", "water_jugs", "eight_puzzle", "blank"]) {
    await page.select("#document", starter);
    await says(page, /^Answer: /);
    await page.waitForSelector("#result iframe");
  }
  await page.select("#document", "ice");
  writeFileSync(join(folder, "ice.py"), await downloadPython(page));
  await says(page, /^Answer: /);
  assert.equal(
    execFileSync(python, [join(folder, "ice.py")], { encoding: "utf8" }).trim(),
    await text(page, "#sentence"),
  );
});

inEachBrowser("an error is shown at its line, Stop ends an endless loop, and no work is lost", async (open) => {
  const home = await site();
  const page = await open(`${home}#open=blank`);
  await says(page, /^Answer: 4 /);
  await write(page, counting("print('at', n, 1 / (2 - n))"));
  await says(page, /^Line 3: ZeroDivisionError/);
  assert.match(await text(page, "#result"), /in this state.*2.*reached by: on, on/s);
  assert.match(await text(page, "#printed"), /^at 0 0.5/);
  await page.waitForSelector(".cm-lintRange-error");

  await write(page, counting("print('looping')\n    while True: pass"));
  await shows(page, "#printed", /looping/);
  await page.click("#stop");
  await says(page, /^Stopped/);
  await write(page, counting("pass  # mine"));
  await says(page, /^Answer: 5 /);

  const other = await open(`${home}#open=blank`);
  await shows(other, ".cm-content", /# mine/);
  await write(other, counting("pass  # theirs"));
  await other.select("#document", "maze");
  await write(other, counting("pass  # a maze"));
  await page.bringToFront();
  await shows(page, ".cm-content", /# theirs/);
  await page.reload();
  await shows(page, ".cm-content", /# theirs/);
  await page.select("#document", "maze");
  await shows(page, ".cm-content", /# a maze/);
});

inEachBrowser("a link's code waits to be run, and reaches no other host and no saved work", async (open) => {
  const visits = [];
  const elsewhere = await serve(({ url }, response) => visits.push(url) && response.end());
  const code = `import js
print("storage", hasattr(js, "localStorage"))
request = js.XMLHttpRequest.new()
try:
    request.open("GET", "${elsewhere}/leak", False)
    request.send()
except Exception:
    print("refused")
${counting("pass")}`;
  const [home, puzzle] = [await site(), { version: 1, title: "A gift", task: "", code, board: "", exercise: null }];
  const page = await open(home + link(puzzle), { isRefusalExpected: true });
  await shows(page, "#message", /came from a link/);
  await page.reload();
  await says(page, /^Not run yet/);
  assert.match(await text(page, ".cm-content"), /XMLHttpRequest/);
  await page.click("#run");
  await says(page, /^Answer: 5 /);
  assert.deepEqual([await text(page, "#printed"), visits], ["storage False\nrefused\n", []]);

  for (const [hash, cause] of [
    [link({ ...puzzle, version: 3 }), /newer playground/],
    [link(puzzle).slice(0, 60), /cut short/],
  ]) {
    await page.evaluate((hash) => location.assign(hash), hash);
    await shows(page, "#message", cause);
  }
});

inEachBrowser("a teacher's file becomes a link, and marks a student's answer", async (open) => {
  const teacher = await open(await site());
  await says(teacher, /^Answer/);
  const file = join(playground, "exercises/4_robot.py");
  await (await teacher.$("#file")).uploadFile(file);
  await shows(teacher, "#document option:checked", /from a file/);
  await teacher.click("#share");
  const shared = await (await teacher.waitForSelector("#message input")).evaluate(({ value }) => new URL(value).hash);

  assert.doesNotMatch(JSON.stringify(unpack(shared)), /is_free|BOARDS/);

  const student = await open((await site()) + shared);
  await says(student, /^Not run yet/);
  assert.doesNotMatch(await text(student, ".cm-content"), /is_free/);
  const right = readFileSync(file, "utf8");
  await write(student, right.replace(" and is_free[1 - index]", ""));
  await student.click("#run");
  await shows(student, "#result", /you answer 2, but the answer is no plan:\n\.\.\.\n\.#\./);
  assert.deepEqual(await texts(student, "#result h2"), ["Yours"]);
  await write(student, right);
  await shows(student, "#result", /^Right, on all/);
});

const endless = counting("yield 'back', n - 1");

/** Opens the file that was just saved. */
async function openGame(open, page) {
  await says(page, /^Saved \w+_game\.html/);
  const file = join(folder, "game.html");
  writeFileSync(file, await downloaded(page));
  const game = await open(`file://${file}`);
  await game.waitForSelector("#unready", { hidden: true });
  return game;
}

inEachBrowser("Review tells of the board in hand, and of what a limit left undecided", async (open) => {
  const page = await open(await site());
  await setBoard(page, "S..\n.G#");
  await says(page, /^Answer: 2 /);
  await choose(page, "review");
  await shows(page, "#result", /is useless.*\[#\]/);
  const [heads, row] = [await texts(page, "#result th"), await texts(page, "#result td")];
  assert.deepEqual([row[heads.indexOf("cost")], row[heads.indexOf("solutions")]], ["2", "2"]);
  await assertAccessible(page);

  await write(page, endless);
  await shows(page, "#result", /^Press Review/);
  await choose(page, "review");
  await shows(page, "#result table", /undecided/);
});

inEachBrowser("Generate finds levels to use or to save, and the old board can be put back", async (open) => {
  const page = await open(await site(), { before: keepDownloads, width: 390 });
  const mine = "S....\n.#...\n.....\n....G";
  await setBoard(page, mine);
  await says(page, /^Answer: 7 /);
  await choose(page, "generate");
  await page.$eval("#count", (count) => count.select());
  await page.type("#count", "2");
  await page.type("#least", "3");
  await page.type("#greatest", "6\n");
  await shows(page, "#notes", /^Tried/);
  const costs = (await texts(page, "#levels p")).map((title) => Number(title.split("cost ")[1]));
  assert.ok(costs.length === 2 && costs.every((cost) => cost >= 3 && cost <= 6), `the costs are ${costs}`);

  for (const [place, cost] of costs.entries()) {
    await page.focus(`#levels li:nth-child(${place + 1}) button`);
    await page.keyboard.press("Enter");
    await says(page, new RegExp(`^Answer: ${cost} `));
  }
  assert.deepEqual(await texts(page, "#earlier pre"), [mine]);
  await assertAccessible(page);
  await page.click("#save-levels");
  const game = await openGame(open, page);
  await game.$eval("#show-levels", (button) => button.click());
  assert.equal((await texts(game, "#levels li")).length, 2);
  await page.bringToFront();

  await write(page, counting("pass"));
  await says(page, /^Answer: 5 /);
  assert.deepEqual(await texts(page, "#levels li"), []);
  await page.reload();
  await shows(page, "#earlier pre", /S/);
  await choose(page, "generate");
  await page.click("#earlier button");
  assert.equal(await boardOf(page), mine);
});

inEachBrowser("Save as a game gives one page, or says why the level is refused", async (open) => {
  const title = "</title><b>$& co";
  const puzzle = { version: 1, title, task: "", code: counting("if n == 5: return"), board: "", exercise: null };
  const page = await open((await site()) + link(puzzle), { before: keepDownloads });
  await says(page, /^Not run yet/);
  await choose(page, "game");
  await page.click("#run");
  await shows(page, "#result", /^Press Save as a game/);
  assert.doesNotMatch(await downloaded(page), /^<!doctype/i);
  await choose(page, "game");
  const game = await openGame(open, page);
  assert.ok((await game.title()).includes(title));
  await page.bringToFront();

  for (const [code, cause] of [
    [counting("if n == 3: return"), /^Level 1 has no solution/],
    [endless, /too large/],
  ]) {
    await write(page, code);
    await choose(page, "game");
    await says(page, cause);
  }
});

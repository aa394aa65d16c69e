// The playground loses no work, gives no answer away, and shows nothing that is out of date.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertAccessible, boxes, inChromium, text, texts } from "./browsers.js";
import {
  boardOf,
  choose,
  counting,
  downloaded,
  downloadPython,
  keepDownloads,
  link,
  pressWithControl,
  says,
  setBoard,
  shows,
  unpack,
  write,
} from "./playground-support.js";
import { folder } from "./scratch.js";
import { site } from "./site.js";

const readStored = (name) => JSON.parse(readFileSync(new URL(`stored/${name}.json`, import.meta.url), "utf8"));
const stored = readStored("format-1");

const follow = (page, hash) => page.evaluate((hash) => location.assign(hash), hash);
const openId = (page) => page.$eval("#document", ({ value }) => value);
const brushes = async (page) => (await texts(page, "#brushes [aria-pressed]")).join("");

/** Does something that opens another puzzle, and waits for that. */
async function changePuzzle(page, act) {
  const id = await openId(page);
  await act();
  await page.waitForFunction((id) => document.querySelector("#document").value !== id, {}, id);
}

async function upload(page, source) {
  const file = join(mkdtempSync(join(folder, "file-")), "puzzle.py");
  writeFileSync(file, source);
  await (await page.$("#file")).uploadFile(file);
}

async function share(page) {
  await page.click("#share");
  return unpack(await (await page.waitForSelector("#message input")).evaluate(({ value }) => value));
}

/** Drags along a row of a board of 3 by 3. */
async function paint(page, row, from, to = from) {
  const [{ x, y, width, height }] = await boxes(page, "#cells > div");
  const at = (col) => [x + (width * (col + 0.5)) / 3, y + (height * (row + 0.5)) / 3];
  await page.mouse.move(...at(from));
  await page.mouse.down();
  await page.mouse.move(...at(to), { steps: 4 });
  await page.mouse.up();
}

inChromium("a board is painted, walked and put back, and nothing out of date stays", async (open) => {
  const missing = new Set(["pyodide.asm.wasm"]);
  const page = await open(`${await site(missing)}#open=blank`, { isRefusalExpected: true });
  page.on("dialog", (dialog) => dialog.accept());
  await says(page, /^Python could not start: pyodide.asm.wasm could not be loaded/);
  missing.clear();
  await page.click("#run");
  await says(page, /^Answer: 4 /);
  assert.ok(await page.$eval("header a", async ({ href }) => (await fetch(href)).ok));

  await setBoard(page, "S~G");
  assert.equal(await brushes(page), ".#GS~");
  assert.ok(await page.$eval("#keep", ({ disabled }) => disabled));
  const empty = "S..\n...\n..G";
  await setBoard(page, empty);
  await paint(page, 1, 0, 2);
  await page.click("[title='Remove a row']");
  assert.equal(await boardOf(page), "S..\n###");
  await page.click("#undo");
  await page.click("#undo");
  assert.equal(await boardOf(page), empty);
  await page.click("#redo");
  assert.equal(await boardOf(page), "S..\n###\n..G");
  await page.focus("#undo");
  await pressWithControl(page, "z");
  assert.equal(await boardOf(page), empty);
  await page.click("#reset");
  await page.click("#message button");
  assert.equal(await boardOf(page), empty);

  await choose(page, "walk");
  await shows(page, "#result", /moves 0/);
  for (const key of ["ArrowRight", "Backspace", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await shows(page, "#result", /^\(1, 1\): moves 2/);
  await share(page);
  await paint(page, 0, 1);
  assert.equal(await text(page, "#message"), "");
  await says(page, /^Answer: 4 /);
  assert.match(await text(page, "#result"), /^\(1, 1\): moves 2/);
  await paint(page, 1, 1);
  await shows(page, "#result", /^\(1, 0\): moves 1.*east, is no longer legal/);

  await write(page, counting("while True: pass"));
  await shows(page, "#sentence", /^Running/);
  assert.equal(await text(page, "#result"), "");
});

inChromium("an exercise is checked, shared unsolved, and opened again from a download", async (open) => {
  const page = await open(await site(), { before: keepDownloads });
  const { exercise } = JSON.parse(stored.localStorage["statewise file 1798369915539-hw99qv"]);
  const source = exercise.replace('once="SG"', 'once="SG", largest=3');
  await says(page, /^Answer/);
  await upload(page, source.replace("# end", ""));
  await shows(page, "#message", /line 26: this `# answer:` has no `# end`/);
  await upload(page, source);
  await says(page, /^✗ Wrong/);
  assert.deepEqual(await texts(page, "#task ol li"), ["use sw.step", "yield each cell on the way"]);
  await assertAccessible(page);

  const given = await share(page);
  const solved = given.code.replace("yield way, at", /to = sw.step\(at.*(?=# end)/s.exec(source)[0]);
  await write(page, solved);
  await says(page, /^✓ Right/);
  assert.deepEqual(await share(page), given);

  await write(page, `${solved}def unfinished(:`);
  await says(page, /SyntaxError/);
  const file = await downloadPython(page);
  await write(page, "# Later work");
  await changePuzzle(page, () => upload(page, file));
  await says(page, /SyntaxError/);
  assert.equal(await boardOf(page), given.board);
  await write(page, solved);
  await says(page, /^✓ Right/);
  assert.deepEqual(await share(page), given);
});

async function assertShown(page, { title, task, code, board, exercise }) {
  assert.ok((await text(page, "#document option:checked")).startsWith(title));
  assert.equal((await texts(page, ".cm-line")).join("\n"), code);
  assert.deepEqual([await text(page, "#task"), await boardOf(page)], [task, board]);
  assert.equal(await page.$eval("#tasks [value=mark]", ({ hidden }) => hidden), exercise === null);
}

/** Words that are only in the answers of the stored exercises, or in what marks them. */
const ANSWERS = /is_free|to = sw\.step|BOARDS|# answer/;

for (const format of ["format-1", "format-2"]) {
  inChromium(`links and saved work of ${format} open whole, and are shared with no answer`, async (open) => {
    const samples = readStored(format);
    const page = await open(await site(), { height: 2000, before: keepDownloads });
    await page.waitForSelector("#document option");
    await page.evaluate((items) => Object.assign(localStorage, items), samples.localStorage);
    const assertSharedWithNoAnswer = async () => {
      const shared = await share(page);
      assert.ok(shared.version === 2 && shared.exercise.boards.length > 0);
      const inFile = unpack(`#puzzle=${(await downloadPython(page)).trim().split(" ").at(-1)}`);
      const saved = await page.evaluate((id) => localStorage[`statewise first ${id}`], await openId(page));
      assert.deepEqual(inFile.exercise, shared.exercise);
      assert.doesNotMatch(JSON.stringify([shared, inFile, saved]), ANSWERS);
    };
    for (const [key, saved] of Object.entries(samples.localStorage)) {
      const id = /^statewise (?!first )(.*)/.exec(key)?.[1];
      if (!id) continue;
      await changePuzzle(page, () => follow(page, `#open=${id}`));
      if (JSON.parse(saved).exercise) {
        await says(page, /^[✓✗]/);
        await assertSharedWithNoAnswer();
      }
      await assertShown(page, JSON.parse(saved));
    }

    await changePuzzle(page, () => follow(page, samples["exercise link"]));
    const id = await openId(page);
    await assertShown(page, unpack(samples["exercise link"]));
    await page.click("#run");
    await says(page, /^✗ Wrong/);
    await assertSharedWithNoAnswer();

    await changePuzzle(page, () => follow(page, samples["puzzle link"]));
    await shows(page, "#message", /with your own edits/);
    await page.click("#message button");
    await assertShown(page, unpack(samples["puzzle link"]));

    await changePuzzle(page, () => follow(page, samples["exercise link"]));
    assert.equal(await openId(page), id);
  });
}

inChromium("a downloaded file of format-1 opens with its work, and is shared with no answer", async (open) => {
  const page = await open(await site());
  const { code, board } = unpack(stored["exercise link"]);
  const packed = stored["exercise link"].replace("#puzzle=", "");
  const ending = `EXAMPLE = ${JSON.stringify(board)}\n\n# The playground needs this line to mark the file: ${packed}\n`;
  await says(page, /^Answer/);
  await upload(page, `# My work\n${code}\n\n${ending}`);
  await says(page, /^✗ Wrong/);
  assert.equal((await texts(page, ".cm-line")).join("\n"), `# My work\n${code}`);
  const shared = await share(page);
  assert.equal(shared.version, 2);
  assert.doesNotMatch(JSON.stringify(shared), ANSWERS);
});

inChromium("with storage full, a link runs, and deleting a puzzle makes room", async (open) => {
  const page = await open(await site());
  page.on("dialog", (dialog) => dialog.accept("Renamed"));
  await page.waitForSelector("#document option");
  await setBoard(page, "S.G\n".repeat(1000));
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await follow(page, link({ version: 1, title: "A gift", task: "", code: counting("pass"), board: "" }));
  await shows(page, "#message", /storage is full/);
  await page.click("#run");
  await says(page, /^Answer: 5 /);
  await page.click("#rename");
  const id = await openId(page);

  await page.select("#document", "maze");
  await page.click("#delete");
  assert.equal(await text(page, "#message"), "You have deleted your work on “A maze”. Undo");
  assert.equal(await page.evaluate((id) => JSON.parse(localStorage[`statewise ${id}`]).title, id), "Renamed");
  await page.select("#document", id);
  await page.click("#delete");
  assert.doesNotMatch(await text(page, "#document"), /Renamed/);
});

inChromium("the link's version is shown, and the edits stay in the menu", async (open) => {
  const hash = link({ version: 2, title: "A gift", task: "", code: counting("pass"), board: "", exercise: null });
  const page = await open(`${await site()}${hash}`);
  await shows(page, "#message", /came from a link/);
  await write(page, counting("pass  # mine"));
  await follow(page, hash);
  await (await page.waitForSelector("#message .change button")).click();
  await page.reload();
  await page.waitForSelector(".cm-line");
  assert.doesNotMatch(await text(page, ".cm-content"), /mine/);
  const copy = await page.$$eval("#document option", (all) => all.find(({ text }) => /your edits/.test(text)).value);
  await page.select("#document", copy);
  await shows(page, ".cm-content", /mine/);
  await shows(page, "#message", /came from a link/);
});

inChromium("a deletion can be undone", async (open) => {
  const gift = link({ version: 2, title: "Deleted", task: "", code: counting("pass"), board: "", exercise: null });
  for (const hash of ["#open=water_jugs", gift]) {
    const page = await open(`${await site()}${hash}`);
    page.on("dialog", (dialog) => dialog.accept());
    await page.waitForSelector(".cm-line");
    await write(page, counting("pass  # mine"));
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    const before = await stored();
    await page.click("#delete");
    assert.doesNotMatch(await text(page, ".cm-content"), /mine/);
    await page.click("#message .change button");
    await shows(page, ".cm-content", /mine/);
    assert.deepEqual(await stored(), before);
    await page.evaluate(() => localStorage.clear());
  }
});

inChromium("on a phone, an error is seen while typing, and a table's words are whole", async (open) => {
  const page = await open(await site(), { width: 360, height: 640 });
  await write(page, counting("oops"));
  await says(page, /NameError/);
  const [editor, headline] = await boxes(page, "#editor, #sentence");
  assert.ok(editor.top >= 0 && editor.bottom <= headline.top && headline.bottom <= 640);

  await write(page, counting("pass"));
  await choose(page, "compare");
  await page.waitForSelector("#result td");
  assert.ok((await boxes(page, "#result tr")).every(({ height }) => height < 30));
  const scrollsAlone = (parts) => parts.some((part) => part.scrollHeight > part.clientHeight + 1);
  assert.equal(await page.$$eval("main, #result", scrollsAlone), false);
});

inChromium("a saved game says what its rules give as the goal", async (open) => {
  const page = await open(`${await site()}#open=water_jugs`, { before: keepDownloads });
  await setBoard(page, "3 7 5");
  await choose(page, "game");
  await says(page, /^Saved/);
  const file = join(folder, "jugs.html");
  writeFileSync(file, await downloaded(page));
  await page.evaluate(() => localStorage.clear());
  const game = await open(`file://${file}`);
  await shows(game, "#goal", /^Measure out 5 in either jug$/);
});

inChromium("what is printed is shown up to a limit, and Run searches again", async (open) => {
  const page = await open(`${await site()}#open=blank`, { before: keepDownloads });
  await says(page, /^Answer: 4 /);
  await write(page, `import random\nprint(random.random(), end="")\nBOARDS = []\n${counting("pass")}`);
  await says(page, /^Answer: 5 /);
  const first = await text(page, "#printed");
  await choose(page, "check");
  await page.waitForSelector("#result pre");
  assert.deepEqual([await text(page, "#printed"), Number(first) > 0], [first, true]);
  await page.click("#run");
  await says(page, /^Answer: 5 /);
  assert.ok(Number(await text(page, "#printed")) > 0 && (await text(page, "#printed")) !== first);

  const file = await downloadPython(page);
  await changePuzzle(page, () => upload(page, file));
  await shows(page, ".cm-content", /BOARDS/);
  await write(page, counting("for i in range(9999): print(i)"));
  await shows(page, "#printed", /^0\n1\n.*\n199\n… The rest is not shown.$/);

  const exercise = readFileSync(new URL("../../playground/exercises/2_knight.py", import.meta.url), "utf8");
  await changePuzzle(page, () => upload(page, exercise.replace(/# answer:.*/, "# answer: while True: pass")));
  await shows(page, ".cm-content", /while True/);
});

inChromium("with storage blocked and in the dark, goals are painted and a graph's start is seen", async (open) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const page = await open(`${await site()}#open=blank`, { before });
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await says(page, /^Answer: 4 /);
  assert.match(await text(page, "#message"), /blocks .* your work will be lost/);
  await setBoard(page, "S..\n...\n..G");
  for (const [brush, row] of [
    ["G", 1],
    ["S", 2],
  ]) {
    await page.click(`#brushes button::-p-text(${brush})`);
    await paint(page, row, 0);
  }
  assert.equal(await boardOf(page), "...\nG..\nS.G");

  await page.focus(".cm-content");
  await page.waitForSelector(".cm-cursor");
  const colours = await page.$eval(".cm-cursor", (it) => [
    getComputedStyle(it).borderLeftColor,
    getComputedStyle(document.body).color,
  ]);
  assert.equal(colours[0], colours[1]);

  await page.select("#document", "eight_puzzle");
  await choose(page, "graph");
  await page.waitForFunction(
    () => document.querySelector("#result img") && document.querySelector("#result").scrollLeft > 0,
  );
});

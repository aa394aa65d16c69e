import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { assertAccessible, boxes, inChromium, inEachBrowser, text, texts } from "./browsers.js";
import { field, gameFile, solutions } from "./support.js";

const PHONE = { width: 375, height: 667, hasTouch: true };
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const SIDES = { north: "up", south: "down", west: "left", east: "right" };
const STARTERS = "sokoban --example starters";
const MAZES = "S.G\n\nS..\n.#G";
const CORRIDOR = "##########\n#.$ @$  .#\n#        #\n##########";

const message = (page) => text(page, "#message");
const count = (page) => text(page, "#count");
const board = (page) => page.$eval("#stage canvas", (canvas) => canvas.getAttribute("aria-label"));
/** The last word of a move such as "push left" or "shift north", as a side of the screen. */
const sideOf = (move) => SIDES[move.split(" ").at(-1)] ?? move.split(" ").at(-1);
const arrow = (side) => `Arrow${side[0].toUpperCase()}${side.slice(1)}`;

async function play(open, line, { levels, ...options } = {}) {
  const page = await open(gameFile(line, levels).url, options);
  await page.waitForSelector("#count:not(:empty)");
  return page;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function reload(page) {
  await page.reload();
  await page.waitForSelector("#count:not(:empty)");
}

/** The point of the window at the middle of a cell. */
async function pointAt(page, [row, col]) {
  const [[box], columns] = [await boxes(page, "#stage canvas"), (await board(page)).match(/(\d+) columns/)[1]];
  const side = box.width / columns;
  return [Math.round(box.x + (col + 0.5) * side), Math.round(box.y + (row + 0.5) * side)];
}

/** The first cell of a piece, as a screen reader is told it. */
async function cellOf(page, piece) {
  const found = (await board(page)).match(new RegExp(`${piece} at rows? (\\d+)[^,]*, columns? (\\d+)`));
  return found.slice(1).map(Number);
}

const moved = ([row, col], side, cells = 1) => [row + STEPS[side][0] * cells, col + STEPS[side][1] * cells];
const tap = async (page, cell) => page.touchscreen.tap(...(await pointAt(page, cell)));

async function swipe(page, from, to) {
  const [start, end] = [await pointAt(page, from), await pointAt(page, to)];
  await page.touchscreen.touchStart(...start);
  await page.touchscreen.touchMove(...end);
  await page.touchscreen.touchEnd();
}

/** Makes each move of the solver's plan for each level, and expects the best score every time. */
async function winEveryLevel(page, line, makeMove, input) {
  const plans = solutions(line, input);
  for (const [index, { actions, cost }] of plans.entries()) {
    if (index > 0) await press(page, "Enter");
    assert.doesNotMatch(await text(page, "main"), /best/);
    for (const move of actions) await makeMove(move);
    assert.match(await message(page), new RegExp(`^★ Solved .*\\b${cost}\\b`));
  }
  assert.equal(await text(page, "#next"), plans.length > 1 ? "You have solved every level!" : "Play again");
}

/** Presses the number on a move's button. */
async function pressNumberOf(page, move) {
  await press(page, String((await texts(page, "#moves span")).indexOf(move) + 1));
}

inEachBrowser("Sokoban by moves is played to the end with the arrow keys", async (open) => {
  const line = `${STARTERS} --count moves`;
  const page = await play(open, line);
  await winEveryLevel(page, line, (move) => press(page, arrow(sideOf(move))));
  await press(page, "Enter");
  assert.deepEqual(
    (await texts(page, "#levels small")).map((result) => result[0]),
    ["★", "★", "★"],
  );
});

inChromium("Sokoban by pushes is played by swiping boxes, and the player ends where the box was", async (open) => {
  const levels = "#####\n#@$.#\n#####\n\n########\n#      #\n# $ #$ #\n#.  @ .#\n########";
  const page = await play(open, "sokoban", { levels, ...PHONE });
  const push = async (move) => {
    const box = move.match(/\d+/g).map(Number);
    await swipe(page, box, moved(box, sideOf(move)));
    assert.deepEqual(await cellOf(page, "player"), box);
  };
  await winEveryLevel(page, "sokoban -", push, levels);
});

inChromium("in Sokoban by pushes the player walks for free, and is drawn where each push ends", async (open) => {
  const page = await play(open, "sokoban", { levels: CORRIDOR });
  await press(page, "d", "s", "d", "d", "w");
  assert.deepEqual([await count(page), await cellOf(page, "player")], ["1 push", [1, 7]]);
  // This state equals the start, in which the player stood elsewhere.
  await press(page, "a");
  assert.deepEqual([await count(page), await cellOf(page, "player")], ["2 pushes", [1, 6]]);
});

inChromium("PuzzleScript games are played with their own keys", async (open) => {
  const keys = { up: "w", left: "a", down: "s", right: "d", action: "x" };
  for (const line of ["puzzlescript --example ice", "puzzlescript --example lanterns"]) {
    const page = await play(open, line);
    await winEveryLevel(page, line, (move) => press(page, keys[move]));
  }
});

const SMALL_JAMS = "ooooooooooooAAoBoooooBoooooCCooooooo\nooBoooooBoooAABoooooCCCooooooooooooo";

inChromium("Rush Hour is played by dragging, and from the keyboard alone", async (open) => {
  const byTouch = await play(open, "rush-hour", { levels: SMALL_JAMS, ...PHONE });
  const drag = async (move) => {
    const [vehicle, side, cells] = move.split(" ");
    const from = await cellOf(byTouch, ` ${vehicle}`);
    await swipe(byTouch, from, moved(from, side, cells));
  };
  await winEveryLevel(byTouch, "rush-hour -", drag, SMALL_JAMS);

  await byTouch.evaluate(() => localStorage.clear());
  const byKeys = await play(open, "rush-hour", { levels: SMALL_JAMS });
  const pickAndSlide = async (move) => {
    const [vehicle, side, cells] = move.split(" ");
    for (let tries = 0; tries < 4 && !(await text(byKeys, "#moves")).includes(` ${vehicle} `); tries++)
      await press(byKeys, "Space");
    await press(byKeys, ...Array(Number(cells)).fill(arrow(side)));
  };
  await winEveryLevel(byKeys, "rush-hour -", pickAndSlide, SMALL_JAMS);
});

inChromium("the two-cell robot shifts by arrows and turns by numbers or taps", async (open) => {
  const line = "two-cell-robot --example warehouse";
  const page = await play(open, line, PHONE);
  await tap(page, [1, 0]);
  assert.match(await board(page), /robot R at rows 0 to 1, column 0/);
  await press(page, "z");
  await winEveryLevel(page, line, (move) =>
    move.startsWith("shift") ? press(page, arrow(sideOf(move))) : pressNumberOf(page, move),
  );
});

inChromium("a sliding tile moves when it is tapped", async (open) => {
  const line = "sliding-tiles --example three";
  const page = await play(open, line, PHONE);
  let blank = [0, 0];
  await winEveryLevel(page, line, (move) => {
    blank = moved(blank, sideOf(move));
    return tap(page, blank);
  });
});

inChromium("a puzzle with no picture has a button for each move, and its words stay text", async (open) => {
  const [line, edges] = ["graph --from s --to t", "s <img/src=x> 0.1\n<img/src=x> t 0.2\ns t 1"];
  const page = await play(open, line, { levels: edges });
  assert.deepEqual([await text(page, "#description"), await page.$$("img")], ["s", []]);
  await assertAccessible(page);
  await pressNumberOf(page, "to t (1)");
  assert.equal(await message(page), "Solved at cost 1! The best possible is 0.3.");
  await press(page, "Enter");
  await winEveryLevel(page, `${line} -`, (move) => pressNumberOf(page, move), edges);
});

inChromium("a lost level says so only when asked, or a few moves later, and can be taken back", async (open) => {
  const page = await play(open, "sokoban --count moves", { levels: "##########\n# $@   . #\n#        #\n##########" });
  await press(page, "c");
  assert.match(await message(page), /^Yes/);
  await press(page, "a");
  assert.equal(await message(page), "");
  await press(page, "c");
  assert.match(await message(page), /lost/);
  await press(page, "d", "d");
  assert.equal(await message(page), "");
  await press(page, "d");
  assert.deepEqual([await count(page), /lost/.test(await message(page))], ["4 moves", true]);
  await press(page, "Enter");
  assert.equal(await count(page), "0 moves");
});

inChromium("following the hints wins at the best cost", async (open) => {
  const page = await play(open, "maze --example marsh");
  for (let moves = 0; moves < 50 && !(await message(page)).includes("Solved"); moves++) {
    await press(page, "h");
    await press(page, arrow(sideOf((await message(page)).split(" ")[1])));
  }
  assert.match(await message(page), new RegExp(`^★ Solved at cost ${solutions("maze --example marsh")[0].cost},`));
});

inChromium("progress survives a reload and a change to another level, and may be corrupt", async (open) => {
  const page = await play(open, "maze", { levels: MAZES });
  await page.evaluate(() => localStorage.clear());
  await press(page, "d", "d", "Enter", "d");
  await reload(page);
  assert.deepEqual([await text(page, "#name"), await count(page)], ["Level 2", "1 move"]);
  const changed = await play(open, "maze", { levels: `S...G\n\n${MAZES}` });
  assert.deepEqual([await text(changed, "#name"), await count(changed)], ["Level 3", "1 move"]);
  await press(changed, "l");
  assert.deepEqual(await texts(changed, "#levels small"), ["not solved", "★ 2 moves", "not solved"]);
  assert.equal(await text(await play(open, "maze --title other", { levels: MAZES }), "#name"), "Level 1");

  await page.bringToFront();
  for (const bad of ["{", "7", '{"version":3}', '{"version":2,"current":"length","best":"x","moves":[99,null]}']) {
    await page.evaluate((bad) => {
      for (const key of Object.keys(localStorage)) localStorage.setItem(key, bad);
    }, bad);
    await reload(page);
    assert.deepEqual([await text(page, "#name"), await count(page)], ["Level 1", "0 moves"]);
  }
});

inChromium("progress of version 1 opens whole", async (open) => {
  const stored = JSON.parse(readFileSync(new URL("stored/game-1.json", import.meta.url), "utf8"));
  for (const { line, levels, shown } of stored.games) {
    const page = await play(open, line, { levels });
    await page.evaluate((items) => localStorage.clear() ?? Object.assign(localStorage, items), stored.localStorage);
    for (let times = 0; times < 2; times++) {
      await reload(page);
      await press(page, "l");
      const [name] = (await text(page, "#name")).split(":");
      assert.deepEqual([name, await count(page), await texts(page, "#levels small")], shown, line);
    }
    await page.evaluate(() => localStorage.clear());
  }
});

const QUEST = `title Quest\nauthor A. Maker\nflickscreen 3x2\n\nOBJECTS\nBackground .\nwhite\n\nDoor D\nred\n\nMark\ngrey\n
Sign S\nblue\n\nPlayer P\nblack\n\nLEGEND\nSOUNDS\nCOLLISIONLAYERS\nBackground\nDoor\nMark\nPlayer, Sign\n
RULES\n[ > Player | Sign ] -> cancel message Go <east>\nlate [ Player ] -> [ Player Mark ]\n
WINCONDITIONS\nall Player on Door\n\nLEVELS\nmessage Find the Door (soon)\nP....D\nS.....\n\nmessage The end\n`;

inChromium("a game shows its own words, its decoration and its screens, with a graph or with none", async (open) => {
  for (const flags of ["", " --max-states 8"]) {
    const page = await play(open, `puzzlescript --title ${flags.length}${flags}`, { levels: QUEST });
    assert.deepEqual(await texts(page, "#author, #goal, #story"), [
      "by A. Maker",
      "To win, every player must share its cell with some door",
      "Find the Door (soon)",
    ]);
    const [{ width, height }] = await boxes(page, "#stage canvas");
    assert.equal(width / height, 3 / 2);
    await assertAccessible(page);
    await press(page, "ArrowDown");
    assert.deepEqual([await text(page, "#story"), await count(page)], ["Go <east>", "0 moves"]);
    await press(page, "d", "d", "a");
    assert.match(await board(page), /mark at row 0, column 2/);
    await press(page, "d", "d", "d", "d");
    assert.deepEqual([await text(page, "#story"), /Solved in 7 moves/.test(await message(page))], ["The end", true]);
  }
});

inChromium("a level with no graph gives hints on one solution, and near it", async (open) => {
  const page = await play(open, "puzzlescript --example squeeze --title large --max-states 2000");
  await press(page, "ArrowRight");
  for (let moves = 0; moves < 50 && !(await message(page)).includes("Solved"); moves++) {
    await press(page, "h");
    await press(page, arrow((await message(page)).split(" ")[1]));
  }
  assert.match(await message(page), /^Solved in \d+ moves!$/);
});

inChromium("far from a level's one solution, a button goes back to it", async (open) => {
  const levels = QUEST.replace("-> cancel message Go <east>", "-> [ > Player | > Sign ]")
    .replace("all Player on Door", "all Sign on Door")
    .replace("P....D\nS.....", `.PS..D\n......\n......`);
  const page = await play(open, "puzzlescript --title far --max-states 60", { levels });
  await press(page, "d", "s", "d", "d", "w", "a", "a", "a", "a", "h");
  assert.match(await message(page), /^The page found no way/);
  await page.click("#take-back");
  assert.equal(await count(page), "1 move");
  await press(page, "h");
  assert.equal(await message(page), "Hint: right");
});

inChromium("a graph's page names the goal", async (open) => {
  const page = await play(open, "graph --from Ash --to Oak", { levels: "Ash Elm 1\nElm Oak 2" });
  assert.equal(await text(page, "#goal"), "Reach Oak, at the lowest cost");
});

inChromium("a drag moves the piece that was taken hold of, or nothing", async (open) => {
  const jam = await play(open, "rush-hour --title blocked", {
    levels: `BBCDDoEoCoooEAAFooGGGFoo${"o".repeat(12)}`,
    ...PHONE,
  });
  await tap(jam, [0, 3]);
  await swipe(jam, [0, 0], [0, 2]);
  assert.equal(await count(jam), "0 moves");

  const hall = await play(open, "sokoban --title blocked", { levels: CORRIDOR, ...PHONE });
  await swipe(hall, [1, 2], [2, 2]);
  assert.deepEqual([await count(hall), await cellOf(hall, "player")], ["0 pushes", [1, 4]]);
});

inChromium("a hint does not change what the keys do", async (open) => {
  for (const key of ["ArrowLeft", "ArrowRight"]) {
    const page = await play(open, `sokoban --title hint-${key}`, { levels: "#########\n#.$  @  #\n#########" });
    await press(page, "h", key);
    assert.deepEqual([await count(page), await cellOf(page, "player")], ["0 pushes", [1, key === "ArrowLeft" ? 4 : 6]]);
  }
});

inChromium("a walk and a restart are saved, and can be undone", async (open) => {
  const page = await play(open, "sokoban --title walks", { levels: CORRIDOR });
  const now = async () => [await count(page), ...(await cellOf(page, "player"))].join();
  const seen = [await now()];
  for (const key of ["s", "r", "d", "s", "r"]) {
    await press(page, key);
    seen.push(await now());
  }
  assert.deepEqual(seen.slice(0, 5), ["0 pushes,1,4", "0 pushes,2,4", "0 pushes,1,4", "1 push,1,5", "1 push,2,5"]);
  for (const expected of seen.reverse()) {
    await reload(page);
    assert.equal(await now(), expected);
    await press(page, "z");
  }
});

inChromium("two tabs go on from each other's moves", async (open) => {
  const levels = "S.....G\n\nS...G";
  const tabs = [await play(open, "maze --title tabs", { levels }), await play(open, "maze --title tabs", { levels })];
  for (const [index, tab] of [...tabs, ...tabs].entries()) {
    await tab.bringToFront();
    await tab.waitForFunction((made) => document.querySelector("#count").textContent[0] === made, {}, String(index));
    await press(tab, "d");
  }
  await reload(tabs[1]);
  assert.equal(await count(tabs[1]), "4 moves");
});

inEachBrowser("Space and Enter are the action key", async (open) => {
  const line = "puzzlescript --example lanterns";
  for (const action of ["Space", "Enter"]) {
    const page = await play(open, `${line} --title ${action}`);
    const key = (move) => (move === "action" ? action.replace("Space", " ") : arrow(move));
    await winEveryLevel(page, line, (move) => press(page, key(move)));
  }
});

inChromium("many moves all have whole buttons on a phone", async (open) => {
  const levels = Array.from({ length: 18 }, (_, n) => `s town${n} 1\ntown${n} t 1`).join("\n");
  const page = await play(open, "graph --from s --to t", { levels, ...PHONE });
  const [list, ...buttons] = await boxes(page, "#moves, #moves button");
  assert.ok(buttons.length === 18 && buttons.every(({ top, bottom }) => top >= list.top && bottom <= list.bottom));
  assert.ok((await boxes(page, "#undo"))[0].top >= list.bottom - 3);
});

inChromium("the game works where storage is forbidden", async (open) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new Error("forbidden");
      },
    });
  const page = await play(open, "maze", { levels: MAZES, before });
  await press(page, "d", "d", "Enter", "l");
  assert.deepEqual(await texts(page, "#levels small"), ["★ 2 moves", "not solved"]);
});

inChromium("pieces slide, unless the player wants less motion", async (open) => {
  const page = await play(open, "maze", { levels: field(2, 5) });
  const isStillAfterMove = () =>
    page.evaluate(async () => {
      const picture = () => document.querySelector("#stage canvas").toDataURL();
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
      const first = picture();
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 200));
      return first === picture();
    });
  assert.equal(await isStillAfterMove(), false);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  assert.equal(await isStillAfterMove(), true);
});

inChromium("the page fits a phone either way up, and is accessible in both themes", async (open) => {
  const page = await play(open, "two-cell-robot --example sample", PHONE);
  for (const [width, height, theme, key] of [
    [375, 667, "light", "l"],
    [667, 340, "dark", "?"],
  ]) {
    await page.setViewport({ width, height, hasTouch: true });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
    await page.waitForSelector(theme === "dark" ? "html.dark" : "html:not(.dark)");
    await press(page, "h");
    for (const box of await boxes(page, "#stage canvas, header button, .controls .buttons button"))
      assert.ok(box.width > 0 && box.left >= 0 && box.right <= width && box.top >= 0 && box.bottom <= height);
    await assertAccessible(page);
    await press(page, key);
    await assertAccessible(page);
    await press(page, "Escape");
  }
});

test("ten levels of Rush Hour, with 100,000 states and a million moves, make at most 2 MB", () => {
  const jams = [
    "BBoKMxDDDKMoIAALooIoJLEEooJFFNoGGoxN",
    "ooBBMxDDDKMoAAJKoNooJEENIFFLooIGGLox",
    "oxCCMNDDDKMNAAJKooooJEEoIFFLooIGGLox",
    "xCCoLMooJoLMAAJoLNHIDDDNHIoKEExooKGG",
    "xooIoooooIKoGAAJKLGCCJoLooHDDLxoHoFF",
    "oBBooMooJCCMAAJKLMHDDKLoHIoEEEHIFFGG",
    "ooooooooHIJoAAHIJKBBHooKFGCCCKFGDDxo",
    "ooEoooooEFoHAAEFGHooooGoDBBoGoDCCooo",
    "oHooBBoHCCCLAAIooLGoIJKMGDDJKMoooxFF",
    "BBoLooxJoLDDIJAAMNIEEoMNooKFFNGGKHHo",
  ];
  const { url, bytes } = gameFile("rush-hour", jams.join("\n"));
  const packed = readFileSync(new URL(url), "utf8").match(/octet-stream">([^<]*)/)[1];
  const { levels } = JSON.parse(gunzipSync(Buffer.from(packed, "base64")));
  const states = levels.reduce((total, { graph }) => total + graph.columns.outlooks.length, 0);
  assert.ok(levels.length === 10 && states >= 100_000, `${states} states`);
  assert.ok(bytes <= 2_000_000, `${bytes} bytes`);
});

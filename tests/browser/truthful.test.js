// The replay page never says or draws what is false.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { inChromium, text, texts } from "./browsers.js";
import { folder } from "./scratch.js";
import { python } from "./site.js";
import { board, pageFile, scrub, statewise, story, toVerdict, view } from "./support.js";

const { problems } = statewise("list");
const STEPS = 20;
const STUCK_GAME = `OBJECTS\nBackground\nblack\n\nPlayer\nblue\n\nWall\ngrey\n\nDoor\nred\n
LEGEND\n. = Background\nP = Player\n# = Wall\nD = Door\n\nCOLLISIONLAYERS\nBackground\nDoor\nPlayer, Wall\n
RULES\n\nWINCONDITIONS\nall Player on Door\n\nLEVELS\nP.#D\n..#.\n`;
/** The options and the input of an instance with no plan. */
const UNSOLVABLE = {
  vacuum: null,
  "two-cell-robot": ["", "0001\n0001\n1111\n0000"],
  maze: ["", "S..#.\n.#.#.\n...#G"],
  "sliding-tiles": ["", "1 2 3\n4 5 6\n8 7 0"],
  graph: [" --from a --to z", "a b 2\nb c 1\na c 5\ny z 1"],
  sokoban: ["", "#######\n#@ $$.#\n#   #.#\n#######"],
  "rush-hour": ["", "BB....\n......\nAA..CC\n...D..\n...D..\n......"],
  puzzlescript: ["", STUCK_GAME],
};

function recordingOf(line, input) {
  const [, packed] = readFileSync(new URL(pageFile(line, input).url), "utf8").match(/id="data"[^>]*>([^<]*)/);
  return JSON.parse(gunzipSync(Buffer.from(packed, "base64")));
}

/** Keeps the lines that are stroked on each canvas since it was last cleared. */
function recordLines() {
  const { moveTo, lineTo } = Path2D.prototype;
  const { stroke, scale } = CanvasRenderingContext2D.prototype;
  Path2D.prototype.moveTo = function (...from) {
    this.from = from;
    moveTo.apply(this, from);
  };
  Path2D.prototype.lineTo = function (...to) {
    this.lines ??= [];
    this.lines.push([this.from, to]);
    lineTo.apply(this, to);
  };
  CanvasRenderingContext2D.prototype.scale = function (...factors) {
    this.canvas.lines = [];
    scale.apply(this, factors);
  };
  CanvasRenderingContext2D.prototype.stroke = function (...path) {
    this.canvas.lines?.push(...(path[0]?.lines ?? []));
    stroke.apply(this, path);
  };
}

/** Runs in the page. It goes through the search and the first moves of the plan, and gives what was wrong and how much it checked. */
function audit({ runs, stateTable: { board, looks, states } }, maySlide) {
  const [faults, checked] = [[], { lines: 0, picks: 0 }];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const isWall = (x, y) => looks[board.cells[Math.floor(y) * board.width + Math.floor(x)]].role === "wall";
  const checkRoute = (canvas, mayJump, complain) => {
    const side = (canvas.clientWidth - canvas.getContext("2d").getTransform().e) / board.width;
    const lines = canvas.lines.map((ends) => ends.map((point) => point.map((part) => part / side)));
    for (const [[x, y], [toX, toY]] of lines) {
      const length = Math.max(Math.abs(toX - x), Math.abs(toY - y));
      checked.lines++;
      if (isWall(x, y) || isWall(toX, toY) || (length > 1.01 && !mayJump)) complain(`${x},${y} to ${toX},${toY}`);
    }
  };
  const checkPick = (card, { search }, turn, complain) => {
    const rows = all(".list:has(tbody tr)", card).filter((list) => !/^The (partial )?plan/.test(list.textContent));
    const list = rows[turn % rows.length];
    if (!list) return;
    const row = list.tBodies[0].rows[turn % list.tBodies[0].rows.length];
    const [[name, ...numbers], [, ...heads]] = [all("td", row), all("th", list)].map((cells) =>
      cells.map((cell) => cell.textContent),
    );
    row.click();
    const said = card.querySelector(".picked").textContent;
    const shown = Object.fromEntries(
      [...said.slice(name.length).matchAll(/\b([ghf]) ([\d.∞…]+)/g)].map((m) => m.slice(1)),
    );
    let state = 0;
    const isRecorded = search.state.filter((difference, entry) => {
      state += difference;
      return states.text[state] === name && search.g[entry].startsWith(shown.g?.replace("…", ""));
    });
    checked.picks++;
    if (!said.startsWith(name) || heads.some((head, at) => shown[head] !== numbers[at]) || !isRecorded.length)
      complain(`the row ${name} ${numbers} is picked as ${said}`);
  };

  const scrubber = document.querySelector("#scrubber");
  for (let step = 0; step <= Math.min(Number(scrubber.max), 36); step++) {
    scrubber.value = step;
    scrubber.dispatchEvent(new Event("input"));
    const cards = all(".run");
    const complainOf = (run) => (what) => faults.push(`${runs[run].name}, step ${step}: ${what}`);
    for (const [run, card] of cards.entries()) {
      if (/undefined|NaN|\b655\d\d\b/.test(card.textContent)) complainOf(run)(card.textContent);
      const mayJump = maySlide || runs[run].search.actions.includes("(several moves)");
      if (board) checkRoute(card.querySelector("canvas"), mayJump, complainOf(run));
    }
    // A pick redraws every run, so the runs take turns.
    const run = step % cards.length;
    checkPick(cards[run], runs[run], Math.floor(step / cards.length) + run, complainOf(run));
  }
  return { faults: faults.slice(0, 5), checked };
}

const instances = [
  ...problems.map(({ name }) => [`${name} --example`]),
  ["maze --example yard --jumps --instance 1"],
  ...problems.flatMap(({ name }) =>
    UNSOLVABLE[name] === null ? [] : [[name + UNSOLVABLE[name][0], UNSOLVABLE[name][1]]],
  ),
];

for (const [instance, input] of instances) {
  inChromium(`${instance}: every step of every strategy is true, with and without bounds`, async (open) => {
    const { results } = statewise(`compare ${instance} --max-expanded 1`, input);
    const names = results.map(({ strategy }) => strategy).join();
    for (const bounds of ["", instance.includes("--jumps") ? " --max-cost 9" : " --max-cost 14 --max-depth 3"]) {
      const line = `${instance} --strategy ${names} --max-steps ${STEPS} --max-expanded 2000${bounds}`;
      const page = await view(open, line, { input, before: recordLines, width: 1200, height: 600 });
      const data = recordingOf(line, input);
      const { faults, checked } = await page.evaluate(audit, data, instance.startsWith("rush-hour"));
      assert.deepEqual(faults, [], line);
      if (!input && !bounds) assert.ok(checked.picks > 0 && (checked.lines > 0 || /^(graph|sliding)/.test(line)), line);
    }
  });
}

inChromium("where one state is met many times, each row is picked as itself", async (open) => {
  for (const line of ["idastar", "iddfs"].map((name) => `graph --example --strategy ${name}`)) {
    const page = await view(open, line);
    const { faults, checked } = await page.evaluate(audit, recordingOf(line), false);
    assert.deepEqual([faults, checked.picks > 5], [[], true]);
  }
});

inChromium("a puzzle that is refused at its start is still drawn", async (open) => {
  const page = await view(open, "sliding-tiles", { input: UNSOLVABLE["sliding-tiles"][1] });
  assert.match(await text(page, ".state"), /1.*2.*3.*8.*7/);
  assert.match((await story(page)).at(-1), /Unsolvable/);
});

inChromium("where pieces move, no cell is marked as if it were a state", async (open) => {
  const page = await view(open, "sokoban --example depot --strategy bfs");
  await page.click("#to-plan");
  const afterTheSearch = await board(page);
  await scrub(page, 0);
  assert.equal(await board(page), afterTheSearch);
});

inChromium("each bound is named for what it is, and a second search says so", async (open) => {
  const input = "a b 1\nb c 1\na c 5\nc z 1";
  const page = await view(open, "graph --from a --to z --strategy astar --max-depth 2 --max-cost 40", { input });
  assert.equal(await text(page, ".badges"), "a cost of at most 40 and at most 2 moves");
  const told = (await story(page)).join("\n");
  assert.match(
    told,
    /Cuts off b, a and z: no plan that way has .*at most 2 moves.*\n.*A second search takes over.*\n.*waited longest/,
  );
  assert.doesNotMatch(told, /f ≤/);
});

inChromium("a strategy shows only the numbers that it goes by, and where its halves meet", async (open) => {
  const page = await view(open, "graph --example --strategy dijkstra,bidirectional");
  await page.click("#forward");
  await page.click(".list td button");
  assert.match(await text(page, ".run:first-child .picked"), /^\w+: g \d+; parent/);
  await toVerdict(page);
  const [, place] = (await texts(page, ".sentence"))[1].match(/meet at (\w+)/);
  assert.deepEqual([await texts(page, ".node.meeting title"), (await text(page, ".node .f")).trim()], [[place], ""]);
});

inChromium("an anytime search keeps its best plan in view", async (open) => {
  const page = await view(open, "graph --example --strategy anytime-astar");
  const told = await story(page);
  const found = told.findIndex((sentence) => sentence.includes("the best so far"));
  await scrub(
    page,
    told.findIndex((sentence, step) => step > found && sentence.startsWith("Expands")),
  );
  assert.deepEqual(await texts(page, ".list:first-child td"), ["Lighthouse", "20"]);
  assert.ok((await texts(page, ".edge.best")).length > 0);
});

inChromium("the moves from a state of the backward half can be played, and reach the goal", async (open) => {
  const page = await view(open, "maze --strategy bidirectional", { input: "S....\n####.\nG...." });
  await scrub(page, 8);
  await page.click(".list:last-child tbody button");
  const [, column] = (await text(page, ".picked strong")).match(/\d+/g);
  assert.ok(Number(column) > 1);
  assert.equal(
    await text(page, ".way p"),
    `${column} moves to the goal: ${Array(Number(column)).fill("west").join(", ")}.`,
  );
});

inChromium(
  "with a bound on depth, IDA*'s next bound is still the lowest f that is said to be cut off",
  async (open) => {
    const input = "s a 1\ns e 9\na b 1\nb c 1\nc d 1\nd t 1\ne t 9";
    const told = await story(
      await view(open, "graph --from s --to t --directed --strategy idastar --max-depth 3", { input }),
    );
    let [cut, rounds] = [[], 0];
    for (const sentence of told) {
      const bound = sentence.match(/begins again, with the bound f ≤ (\d+)/)?.[1];
      if (bound) assert.equal(Number(bound), Math.min(...cut), sentence);
      if (bound) [cut, rounds] = [[], rounds + 1];
      cut.push(...Array.from(sentence.matchAll(/ at f (\d+)/g), (found) => Number(found[1])));
    }
    assert.ok(rounds >= 4, told.join("\n"));
  },
);

inChromium("the legend has the colours that are drawn, for the view that is shown", async (open) => {
  const page = await view(open, "maze --example --strategy astar");
  await scrub(page, 20);
  const swatch = () =>
    page.$$eval("#legend li", (items) => {
      const canvas = items.find((item) => item.textContent === "expanded").querySelector("canvas");
      return [...canvas.getContext("2d").getImageData(9, 9, 1, 1).data.slice(0, 3)].join(", ");
    });
  const isOnTheBoard = (canvas, wanted) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((_, at) => at % 4 === 0 && data.slice(at, at + 3).join(", ") === wanted);
  };
  assert.ok(await page.$eval(".run canvas", isOnTheBoard, await swatch()));
  const fill = await page.$eval(".node.expanded:not(.current) .body", (body) => getComputedStyle(body).fill);
  assert.equal(fill, `rgb(${await swatch()})`);

  const pushes = await view(open, "sokoban --example starters --instance 3");
  for (const [show, isListed] of [
    ["board", false],
    ["graph", true],
  ]) {
    await pushes.select("#show", show);
    const names = await texts(pushes, "#legend li");
    assert.deepEqual(
      ["frontier", "current state"].map((name) => names.includes(name)),
      [isListed, isListed],
    );
  }
});

const CANDLES = `
import statewise as sw
def successors(lit): return [(f"blow out {n}", lit - {n}) for n in lit]
def picture(lit): return ["".join(".*"[n in lit] for n in range(5))]
sw.view(sw.problem(frozenset(range(5)), successors, lambda lit: not lit, picture=picture)).save("candles.html")
`;

inChromium("the legend names the frames round pieces that only vanish", async (open) => {
  execFileSync(python, ["-c", CANDLES], { cwd: folder });
  const page = await open(`file://${join(folder, "candles.html")}`);
  await page.waitForSelector("#legend li");
  assert.ok((await texts(page, "#legend li")).includes("just moved"));
});

const HALL = `
import statewise as sw
hall = sw.Grid("S..G")
def picture(col): return hall.draw({(0, col): "@"})
sw.view(sw.problem(0, lambda col: [("on", col + 1)], lambda col: col == 3, picture=picture)).save("hall.html")
`;

inChromium("a start that has its own symbol is shaded like the other expanded cells", async (open) => {
  execFileSync(python, ["-c", HALL], { cwd: folder });
  const page = await open(`file://${join(folder, "hall.html")}`);
  await page.waitForSelector("#legend li");
  await scrub(page, 3);
  const [start, next, unseen] = await page.$eval(".run canvas", (canvas) => {
    const side = (canvas.width - 20) / 4;
    const colourAt = (col) => canvas.getContext("2d").getImageData(20 + side * col, 20 + side / 6, 1, 1).data;
    return [0.5, 1.5, 3.15].map(colourAt).map(String);
  });
  assert.deepEqual([start === next, start === unseen], [true, false]);
});

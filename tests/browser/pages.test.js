import assert from "node:assert/strict";
import { assertAccessible, boxes, inEachBrowser, text, texts } from "./browsers.js";
import {
  board,
  counters,
  field,
  pageFile,
  pickCell,
  position,
  scrub,
  statewise,
  story,
  toVerdict,
  view,
} from "./support.js";

const { problems, strategies } = statewise("list");
const work = ({ expanded, generated, stored }) => ({ expanded, generated, stored });
const BOG = "S.#.\n.3..\n.#.G";

for (const { name } of problems) {
  inEachBrowser(`${name} plays, steps and ends in its answer on a phone, and is accessible`, async (open) => {
    const page = await view(open, `${name} --example`, { width: 375, height: 700 });
    const shown = async () => [await text(page, ".story, .facts"), await board(page)];
    const first = await shown();
    await page.click("#forward");
    assert.notDeepEqual(await shown(), first);
    await page.click("#back");
    assert.deepEqual(await shown(), first);
    await page.click("#play");
    await page.waitForFunction(() => document.querySelector("#scrubber").valueAsNumber >= 2);
    await page.click("#play");
    await assertAccessible(page);

    const [track] = await boxes(page, "#scrubber");
    await page.click("#last");
    assert.deepEqual(await boxes(page, "#scrubber"), [track]);
    assert.ok((await text(page, ".sentence")).includes(`Answer: ${statewise(`solve ${name} --example`).answer} (`));
    const [[stage], [runs]] = [await boxes(page, ".stage"), await boxes(page, "main")];
    assert.ok(
      stage.bottom <= runs.bottom && (await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)),
    );
  });
}

inEachBrowser("every strategy's counters end where --json does, and its plan is shown", async (open) => {
  for (const { name } of strategies) {
    const line = `sliding-tiles --example three --strategy ${name} --beam-width 2`;
    const [page, result] = [await view(open, line), statewise(`solve ${line}`)];
    assert.ok(
      (await story(page)).every((sentence) => !/undefined|NaN/.test(sentence)),
      name,
    );
    await page.click("#to-plan");
    assert.deepEqual(work(await counters(page)), work(result.stats), name);
    assert.deepEqual(
      await texts(page, ".list td:first-child"),
      result.actions.map((action, index) => `${index + 1}. ${action}`),
    );
  }
});

inEachBrowser("three strategies fit side by side, keep in step, and nothing jumps", async (open) => {
  const page = await view(open, "maze --example --strategy bfs,astar,idastar");
  const places = () => boxes(page, ".run, .stage, .facts, #legend");
  const before = await places();
  assert.ok(before.every(({ right, bottom }) => right <= 1280 && bottom <= 800));
  await scrub(page, 30);
  assert.deepEqual(await places(), before);
  for (const [run, name] of ["bfs", "astar"].entries()) {
    assert.deepEqual(
      work(await counters(page, run)),
      work(statewise(`solve maze --example --strategy ${name} --max-expanded 30`).stats),
    );
  }
  assert.deepEqual(await texts(page, ".run:first-child th"), ["state", "g"]);
  await page.select("#show", "graph");
  assert.equal((await texts(page, ".node.current")).length, 3);
});

inEachBrowser("the frontier's first state is the next to be expanded", async (open) => {
  for (const name of ["bfs", "dfs", "dijkstra", "astar", "greedy"]) {
    const page = await view(open, `maze --example --strategy ${name}`);
    for (let step = 0; step < 6; step++) {
      const next = await text(page, "tr.next button");
      await page.keyboard.press("ArrowRight");
      assert.ok((await text(page, ".sentence")).startsWith(`Expands ${next},`), name);
    }
  }
});

inEachBrowser("the 8-puzzle's graph grows, shows boards, and has its current node in view", async (open) => {
  const page = await view(open, "sliding-tiles --example --strategy astar");
  const [[pane], last] = [await boxes(page, ".graph"), await page.$eval("#scrubber", ({ max }) => Number(max))];
  assert.equal((await texts(page, ".node image")).length, 1);
  for (let step = 0; step <= last; step++) {
    await scrub(page, step);
    const current = await boxes(page, ".node.current .body");
    assert.equal(current.length, 1, `step ${step}`);
    assert.ok(
      current[0].x >= pane.x &&
        current[0].right <= pane.right &&
        current[0].y >= pane.y &&
        current[0].bottom <= pane.bottom,
    );
  }
  assert.equal((await texts(page, ".node image")).length, 29);
  const camera = () => page.$eval(".graph svg", (svg) => svg.getAttribute("viewBox"));
  const followed = await camera();
  await page.click(".zoom .in");
  assert.notEqual(await camera(), followed);
});

/** The names of the nodes that some edge passes behind. */
function hiddenEdges() {
  const bodies = [...document.querySelectorAll(".node")].map((node) => [
    node.textContent,
    node.querySelector(".body").getBoundingClientRect(),
  ]);
  return [...document.querySelectorAll(".edge .line")].flatMap((line) => {
    const points = Array.from({ length: 60 }, (_, index) =>
      line.getPointAtLength((line.getTotalLength() * index) / 59).matrixTransform(line.getScreenCTM()),
    );
    const hides = ([, box]) =>
      points.some(({ x, y }) => x > box.x + 5 && x < box.right - 5 && y > box.y + 5 && y < box.bottom - 5);
    return bodies.filter(hides).map(([name]) => name);
  });
}

inEachBrowser("a graph takes the board's place, with its costs, estimates, tree and plan", async (open) => {
  const page = await view(open, "graph --example --strategy astar");
  await toVerdict(page);
  assert.match(await text(page, "h1"), /^graph: island 11 nodes/);
  assert.equal((await texts(page, ".cost")).length, 13);
  assert.deepEqual(await texts(page, ".node.current .note"), ["g 15  h 0"]);
  assert.equal((await texts(page, ".edge.route")).length, 4);
  assert.ok((await texts(page, ".edge.tree")).length > 0);
  assert.deepEqual(await page.evaluate(hiddenEdges), []);
});

inEachBrowser("directed edges have heads and pass behind no node, and long names stay whole", async (open) => {
  const names = ["0", "1", "2", "3", "4", "5", "6"].map((end) => `東京都千代田区丸の内一丁目東京駅八重洲口${end}`);
  const input = names
    .flatMap((from, a) =>
      names.flatMap((to, b) => (b === a + 1 || b === a + 3 || b < a - 1 ? [`${from} -> ${to}: ${a + 2 * b}`] : [])),
    )
    .join("\n");
  const page = await view(open, `graph --from ${names[0]} --to ${names[6]}`, { input });
  assert.ok(await page.$$eval(".edge .head", (heads) => heads.every((head) => head.getTotalLength() > 0)));
  assert.deepEqual(await page.evaluate(hiddenEdges), []);
  assert.deepEqual((await texts(page, ".node .name")).sort(), names);
  const [bodies, labels] = [await boxes(page, ".node .body"), await boxes(page, ".node .name")];
  assert.ok(labels.every(({ width }, index) => width <= bodies[index].width));
});

inEachBrowser("a picked cell gives g, h, f, its parent and its status, and stays picked", async (open) => {
  const page = await view(open, "maze --strategy astar", { input: BOG });
  await pickCell(page, [1, 2], [3, 4]);
  assert.match(await text(page, ".picked"), /Cell \(1, 2\): not met so far/);
  await toVerdict(page);
  await page.click("#theme");
  await page.setViewport({ width: 1400, height: 900 });
  assert.equal(await text(page, ".picked"), "(1, 2): g 5, h 2, f 7; parent (1, 1); expanded.");
  assert.deepEqual(await texts(page, ".node.is-picked title"), ["(1, 2)"]);
  await assertAccessible(page);
  const plain = await board(page);
  await page.select("#numbers", "f");
  assert.notEqual(await board(page), plain);
  await page.keyboard.press("Escape");
  assert.match(await text(page, ".picked"), /^Pick a cell/);
  await page.click(".list td button");
  assert.match(await text(page, ".picked"), /on the frontier/);
});

inEachBrowser("any cell of a large or a thin board can be picked", async (open) => {
  const small = await view(open, "maze --strategy astar", { input: field(20, 20) });
  await small.select("#show", "board");
  await small.click("#last");
  await pickCell(small, [19, 19], [20, 20]);
  assert.match(await text(small, ".picked"), /^\(19, 19\): g 38, h 0/);

  const huge = await view(open, "maze --strategy greedy --max-steps 5", { input: field(1500, 1500) });
  await pickCell(huge, [1200, 600], [1500, 1500], 0);
  const [row, col] = (await text(huge, ".picked")).match(/\d+/g).map(Number);
  assert.ok(Math.abs(row - 1200) < 8 && Math.abs(col - 600) < 8, `${row}, ${col}`);

  const corridor = await view(open, "maze", { input: field(1, 1000) });
  assert.ok((await boxes(corridor, ".run canvas"))[0].height >= 24);
});

inEachBrowser("one cell of the board is many states", async (open) => {
  const page = await view(open, "two-cell-robot --strategy dijkstra", { input: "000\n000\n000" });
  await toVerdict(page);
  await pickCell(page, [1, 1], [3, 3]);
  assert.match(await text(page, ".picked"), /Cell \(1, 1\) is in 4 states/);
  assert.equal((await texts(page, ".node.is-picked")).length, 4);
});

inEachBrowser("each strategy tells its own story", async (open) => {
  const stories = [
    ["idastar", /Cuts off Market at f 13.*beyond the bound of 12/, "bound: f ≤ 12"],
    ["iddfs", /Cuts off Market, Dunes and Quarry: no goal at depth 1/, "bound: depth ≤ 1"],
    [
      "beam --beam-width 2",
      /Adds Market, Dunes and Quarry\. Drops Dunes at h 14: the beam keeps only the best 2/,
      "width 2",
    ],
    ["bidirectional", /The halves meet at \w+: (7 \+ 8|11 \+ 4) = 15\. Answer: 15/, ""],
    ["anytime-astar", /Lighthouse is a goal: a plan of cost 20, the best so far/, "weight 5"],
    ["novelty", /Expands \w+, because it was the first of its group with one of its facts/, ""],
  ];
  for (const [strategy, words, badge] of stories) {
    const page = await view(open, `graph --example --strategy ${strategy}`);
    await page.click("#forward");
    assert.equal(await text(page, ".badges"), badge);
    if (strategy.startsWith("beam")) assert.deepEqual(await texts(page, ".node.lost title"), ["Dunes"]);
    if (strategy === "bidirectional")
      assert.deepEqual(await texts(page, "caption"), ["Frontier from the start", "Frontier from the goal"]);
    assert.match((await story(page)).join("\n"), words);
  }
  const detour = await view(open, "graph --example detour --strategy astar");
  assert.match((await story(detour)).join("\n"), /Reopens q, from g 5 to 4/);
  assert.equal((await counters(detour)).reopened, 1);
});

inEachBrowser("predict mode hides what comes next until it is picked", async (open) => {
  for (const [line, right] of [
    ["vacuum --example", statewise("simulate vacuum --example").actions[0]],
    ["graph --example --strategy astar", "Harbour"],
  ]) {
    const page = await view(open, line);
    await page.click("#predict");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await position(page), await texts(page, ".list")], [0, []]);
    const [buttons, choices] = [await page.$$(".quiz button"), await texts(page, ".quiz button")];
    await buttons[choices.findIndex((choice) => !choice.startsWith(right))]?.click();
    assert.equal(await position(page), 0);
    await buttons[choices.findIndex((choice) => choice.startsWith(right))].click();
    assert.deepEqual([await position(page), await text(page, ".picked")], [1, "Right."]);
  }
});

inEachBrowser("it says only what is so", async (open) => {
  const expensive = await view(open, "graph --from a --to b", { input: "a b 101234.78" });
  await expensive.click("#last");
  assert.equal((await counters(expensive)).cost, 101234.78);

  const cut = await view(open, "maze --strategy bfs --max-steps 5", { input: "S....#G\n.....##\n......." });
  await scrub(cut, 5);
  assert.doesNotMatch(await text(cut, ".story"), /Unsolvable/);
  await cut.click("#last");
  assert.match(await text(cut, ".sentence"), /more expansions, not shown\. Unsolvable/);
  assert.deepEqual(await texts(cut, ".list, .node.frontier"), []);

  const room = await view(open, "vacuum", { input: `70 70\n35 35 0\n${`${"0".repeat(70)}\n`.repeat(70)}` });
  await room.click("#last");
  const cleanedShare = await room.$eval(".run canvas", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red === 0x8f && data[at + 1] === 0xd6).length / (data.length / 4);
  });
  assert.ok(Math.abs(cleanedShare - (await counters(room)).answer / 4900) < 0.1, String(cleanedShare));
});

inEachBrowser("Sokoban's player stands where the search has it, and walks round walls", async (open) => {
  const before = () => {
    window.strokes = [];
    const { moveTo, lineTo } = Path2D.prototype;
    Path2D.prototype.moveTo = function (...from) {
      this.from = from;
      moveTo.apply(this, from);
    };
    Path2D.prototype.lineTo = function (...to) {
      window.strokes.push(
        to
          .map((part, axis) => Math.round(Math.abs(part - this.from[axis])))
          .sort()
          .join(),
      );
      lineTo.apply(this, to);
    };
  };
  const page = await view(open, "sokoban --example", { before });
  await page.click("#to-plan");
  await page.evaluate(() => {
    const scrubber = document.querySelector("#scrubber");
    while (scrubber.value !== scrubber.max) document.querySelector("#forward").click();
  });
  const [strokes, { notation }] = [await page.evaluate(() => window.strokes), statewise("solve sokoban --example")];
  assert.deepEqual([strokes.length, new Set(strokes).size, strokes[0].startsWith("0,")], [notation.length, 1, true]);
});

inEachBrowser("the keys work, and the speed that is set is the speed of the plan", async (open) => {
  const page = await view(open, "two-cell-robot --example");
  const last = await page.$eval("#scrubber", ({ max }) => Number(max));
  for (const [key, expected] of [
    ["End", last],
    ["ArrowLeft", last - 1],
    ["p", last - 7],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await position(page), expected);
  }
  await page.focus("#forward");
  await page.keyboard.press(" ");
  assert.deepEqual([await position(page), await text(page, "#play")], [1, "Play"]);

  await page.select("#speed", "10000");
  await page.click("#to-plan");
  const frames = await page.evaluate(async () => {
    document.querySelector("#play").click();
    let count = 0;
    for (; document.querySelector("#play").textContent === "Pause"; count++) await new Promise(requestAnimationFrame);
    return count;
  });
  assert.ok(frames < 7, `${frames} frames`);
});

inEachBrowser("a step can be saved as a picture, and a projector is filled", async (open) => {
  const before = () => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = [this.download, this.href.slice(0, 15), this.href.length > 10_000];
    };
  };
  const page = await view(open, "sliding-tiles --example --strategy astar", { before, width: 1920, height: 1080 });
  await scrub(page, 3);
  await page.click("#save");
  await page.waitForFunction(() => window.saved);
  assert.deepEqual(await page.evaluate(() => window.saved), ["step-3.png", "data:image/png;", true]);
  await page.click("#present");
  assert.ok((await boxes(page, ".run canvas"))[0].height > 1080 * 0.6);
});

inEachBrowser("an old browser gets a message", async (open) => {
  const page = await open(pageFile("maze --example").url, { before: () => delete window.DecompressionStream });
  assert.match(await text(page, "#unready:not([hidden])"), /needs JavaScript, and a browser from 2023/);
});

inEachBrowser("a hostile name stays text", async (open) => {
  const name = '</script><b>"&';
  const page = await view(open, ["graph", "--from", name, "--to", "end"], { input: `${name} end 1` });
  await page.click(".node");
  assert.deepEqual([await text(page, ".picked strong"), await texts(page, "b")], [name, []]);
});

inEachBrowser("a long search is cut at 100,000 steps, under 10 MB, and its plan stays whole", async (open) => {
  const line = "sliding-tiles --example fifteen --strategy bidirectional";
  const [page, { steps, stats }] = [await view(open, line), statewise(`solve ${line}`)];
  assert.ok(pageFile(line).bytes < 10e6, `${pageFile(line).bytes} bytes`);
  assert.match(await text(page, ".notice"), /cut after 100,000 steps.*The plan is whole/);
  await scrub(page, 99_999);
  assert.equal((await counters(page)).expanded, 99_999);
  await page.click("#last");
  assert.deepEqual(work(await counters(page)), work(stats));
  assert.match(await text(page, ".sentence"), new RegExp(`^Move ${steps}:`));
});

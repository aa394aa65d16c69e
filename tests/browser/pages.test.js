import assert from "node:assert/strict";
import { test } from "node:test";
import { board, counters, position, scrub, statewise, view } from "./support.js";

const { problems, strategies } = statewise(["list"]);
const work = ({ expanded, generated, stored }) => ({ expanded, generated, stored });

for (const { name } of problems) {
  test(`${name}: loads on a phone, plays, steps back, scrubs and picks a node`, async (t) => {
    const page = await view(t, [name, "--example"], { viewport: { width: 360, height: 740 } });
    const shown = async () => [await page.innerText(".run"), await board(page)];
    const first = await shown();
    assert.match(await page.innerText(".sentence"), /begins/);

    await page.click("#forward");
    assert.notDeepEqual(await shown(), first);
    await page.click("#back");
    assert.deepEqual(await shown(), first);

    await page.click("#play");
    await page.waitForFunction(() => document.querySelector("#scrubber").valueAsNumber >= 2);
    await page.click("#play");
    assert.equal(await page.innerText("#play"), "Play");

    await scrub(page, await page.getAttribute("#scrubber", "max"));
    const { answer } = statewise(["solve", name, "--example"]);
    assert.ok((await page.innerText(".sentence")).includes(`Answer: ${answer} (`));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    const node = page.locator(".node").nth(1);
    await node.click();
    assert.equal(await page.innerText(".state"), `Picked: ${await node.locator("title").textContent()}`);
    assert.ok((await page.locator("#picked .move").count()) > 0);
  });
}

for (const { name } of strategies) {
  test(`${name}: the counters end where --json does, and the plan is its plan`, async (t) => {
    const words = ["graph", "--example", "--strategy", name, "--beam-width", "2"];
    const [page, result] = [await view(t, words), statewise(["solve", ...words])];
    await page.click("#to-plan");
    assert.deepEqual(work(await counters(page)), work(result.stats));
    const moves = await page.locator(".list td:first-child").allInnerTexts();
    assert.deepEqual(moves, result.actions.map((action, index) => `${index + 1}. ${action}`));
  });
}

test("strategies run side by side, in step with the real searches", async (t) => {
  const page = await view(t, ["maze", "--example", "--strategy", "bfs,astar"]);
  await scrub(page, 30);
  for (const [run, name] of ["bfs", "astar"].entries()) {
    const { stats } = statewise(["solve", "maze", "--example", "--strategy", name, "--max-expanded", "30"]);
    assert.deepEqual(work(await counters(page, run)), work(stats));
  }
});

test("the frontier's first state is the next to be expanded", async (t) => {
  for (const name of ["bfs", "dfs", "dijkstra", "astar", "greedy"]) {
    const page = await view(t, ["maze", "--example", "--strategy", name]);
    for (let step = 0; step < 15; step++) {
      const next = await page.innerText(".list tr.marked td");
      await page.keyboard.press("ArrowRight");
      assert.ok((await page.innerText(".sentence")).startsWith(`Expanded ${next},`), name);
    }
  }
});

test("the keyboard moves through the replay", async (t) => {
  const page = await view(t, ["two-cell-robot", "--example"]);
  const last = Number(await page.getAttribute("#scrubber", "max"));
  for (const [key, expected] of [["End", last], ["ArrowLeft", last - 1], ["p", last - 7], ["Home", 0]]) {
    await page.keyboard.press(key);
    assert.equal(await position(page), expected);
  }
});

test("one cell of the board is many states", async (t) => {
  const page = await view(t, ["two-cell-robot"], { input: "000\n000\n000" });
  await page.click(".run canvas");
  assert.match(await page.innerText("#picked"), /Cell \(1, 1\) is in 4 states/);
  assert.equal(await page.locator(".node.alike").count(), 4);
});

test("the theme follows the system, and can be switched", async (t) => {
  const page = await view(t, ["maze", "--example"], { colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  assert.equal(await scheme(), "dark");
  await page.click("#theme");
  assert.equal(await scheme(), "light");
});

test("a hostile name stays text", async (t) => {
  const name = '</script><b>"&';
  const page = await view(t, ["graph", "--from", name, "--to", "end"], { input: `${name} end 1` });
  assert.equal(await page.innerText(".state"), name);
  await page.locator(".node").first().click();
  assert.equal(await page.innerText("#picked strong"), name);
  assert.equal(await page.locator("b").count(), 0);
});

test("a long search is cut at 100,000 steps, under 10 MB, and its plan stays whole", async (t) => {
  const words = ["sliding-tiles", "--example", "fifteen", "--strategy", "bidirectional"];
  const [page, { steps, stats }] = [await view(t, words), statewise(["solve", ...words])];
  assert.ok(page.bytes < 10e6, `${page.bytes} bytes`);
  assert.match(await page.innerText(".notice"), /cut after 100,000 steps.*The plan is whole/);
  await scrub(page, 99_999);
  assert.equal((await counters(page)).expanded, 99_999);
  await page.click("#last");
  assert.deepEqual(work(await counters(page)), work(stats));
  assert.match(await page.innerText(".sentence"), new RegExp(`^Move ${steps}:`));
});

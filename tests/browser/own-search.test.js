// The replay of a search that is written in Python.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { assertAccessible, inChromium, texts } from "./browsers.js";
import { folder } from "./scratch.js";
import { python } from "./site.js";
import { position } from "./support.js";

const RACE = `
import statewise as sw
def mine(problem):
    for state in (problem.start(), 1, 3, 1):
        problem.successors(state)
    return ["one", "two", "two"]
stairs = sw.problem(0, lambda n: [("one", n + 1), ("two", n + 2)] if n < 5 else [], lambda n: n == 5)
sw.view(stairs, [mine, "bfs"]).save("race.html")
`;

inChromium("it shows only what was seen, and goes to the first step that differs", async (open) => {
  execFileSync(python, ["-c", RACE], { cwd: folder });
  const page = await open(`file://${join(folder, "race.html")}`);
  await page.waitForSelector(".counters dd");
  await page.click("#to-difference");
  assert.equal(await position(page), 3);
  const [own, ours] = await texts(page, ".sentence");
  assert.deepEqual([own, ours.slice(0, 9)], ["Expands 3, which leads to 4 and 5.", "Expands 2"]);
  assert.equal((await page.$$(".run:first-child :is(.node.frontier, .edge.route, .edge.tree)")).length, 0);
  await page.click("#forward");
  assert.match((await texts(page, ".sentence"))[0], /^Expands 1 again/);
  await assertAccessible(page);
});

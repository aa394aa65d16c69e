// The replay page on each kind of screen, and by mouse, keys and screen reader.

import assert from "node:assert/strict";
import { boxes, inChromium, inEachBrowser, text, texts } from "./browsers.js";
import { pageFile, position, scrub, statewise, view } from "./support.js";

inChromium("a picked node names its moves, lights its path, and can be found again", async (open) => {
  const page = await view(open, "sliding-tiles --example --strategy astar");
  await scrub(page, 3);
  await page.click(".list tbody tr:last-child button");
  const [[name], way] = [await texts(page, ".picked strong"), await text(page, ".way p")];
  const [, g] = (await text(page, ".picked")).match(/g (\d+)/);
  assert.deepEqual([way.split(", ").length, (await texts(page, ".edge.to-pick")).length], [Number(g), Number(g)]);
  await page.click("#last");
  await page.click(".way button");
  assert.ok((await position(page)) <= 3);
  assert.deepEqual([await texts(page, ".node.is-picked title"), await text(page, ".way p")], [[name], way]);
});

inChromium("the picture is large and no words are clipped, on any screen", async (open) => {
  const page = await view(open, "sokoban --example --strategy astar --max-steps 10");
  await page.select("#show", "board");
  for (const [width, height] of [
    [844, 390],
    [853, 480],
    [390, 844],
    [768, 1024],
    [1024, 768],
    [1920, 1080],
  ]) {
    await page.setViewport({ width, height });
    for (const step of [1, 5, 11]) {
      await scrub(page, step);
      const clipped = await page.$$eval(
        ".story, .heading, dt, dd",
        (parts) =>
          parts.filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
            .length,
      );
      assert.equal(clipped, 0, `${width}×${height}`);
    }
    assert.ok((await boxes(page, ".run canvas"))[0].height > 200, `${width}×${height}`);
  }
});

inChromium("a page opens in Predict, asks with the picture only, and takes any tie", async (open) => {
  const page = await open(`${pageFile("maze --strategy bfs", "S..\n...\n..G").url}#predict`);
  await page.waitForSelector(".quiz button");
  await page.click("#present");
  await page.click(".quiz button");
  const choices = await texts(page, ".quiz button");
  const verdicts = [];
  for (const index of choices.keys()) {
    await scrub(page, 1);
    await (await page.$$(".quiz button"))[index].click();
    verdicts.push([await position(page), (await text(page, ".picked")).slice(0, 9)]);
  }
  assert.deepEqual(verdicts.sort(), [
    [2, "Right."],
    [2, "Right. It"],
  ]);
  assert.ok((await boxes(page, ".counters"))[0].height > 0);
});

inEachBrowser("after a click on a control, the keys still step and play", async (open) => {
  const page = await view(open, "maze --example");
  await page.click("#present");
  await page.click("#forward");
  await page.keyboard.press("ArrowRight");
  assert.equal(await position(page), 2);
  await page.keyboard.press(" ");
  assert.deepEqual([await text(page, "#play"), (await texts(page, "[aria-busy] [aria-live]")).length], ["Pause", 1]);
  await page.keyboard.press(" ");
  assert.deepEqual([await text(page, "#play"), await texts(page, "[aria-busy]")], ["Play", []]);
});

inChromium("Rush Hour marks the vehicle that moved", async (open) => {
  const page = await view(open, "rush-hour --example");
  const outlined = () =>
    page.evaluate(() => {
      const sizes = [];
      CanvasRenderingContext2D.prototype.strokeRect = (_x, _y, width, height) => sizes.push(Math.round(height / width));
      document.querySelector("#forward").click();
      return sizes;
    });
  await page.click("#to-plan");
  assert.equal(statewise("solve rush-hour --example").actions[0], "D up 1");
  // D is two cells tall. It is outlined where it was, and where it is.
  assert.deepEqual(await outlined(), [2, 2]);
});

inChromium("in the ford, the fewest steps cost more", async (open) => {
  const [bfs, dijkstra] = ["bfs", "dijkstra"].map((name) => statewise(`solve maze --example ford --strategy ${name}`));
  assert.deepEqual([bfs.steps, bfs.cost, dijkstra.steps, dijkstra.cost], [8, 20, 12, 12]);
  const page = await view(open, "maze --example ford --strategy bfs,dijkstra");
  await page.click("#last");
  assert.deepEqual(await texts(page, ".counters div:last-child dd"), ["20", "12"]);
});

inChromium(
  "Predict can be turned on in the address, and takes only the lowest f from branch and bound",
  async (open) => {
    const page = await view(open, "maze --strategy branch-and-bound", { input: ".S.G" });
    await scrub(page, 1);
    await page.evaluate(() => location.assign("#predict"));
    await page.waitForSelector(".quiz button");
    assert.deepEqual(await texts(page, ".quiz button"), ["(0, 0) · depth 1, f 4", "(0, 2) · depth 1, f 2"]);
    await page.click(".quiz button");
    assert.deepEqual([await position(page), (await text(page, ".picked")).slice(0, 3)], [1, "Not"]);
  },
);

inChromium("the keyboard's focus outlives the button that had it", async (open) => {
  const page = await view(open, "maze --strategy bfs", { input: "S...G" });
  const pressAndSeeFocus = async (selector) => {
    await page.focus(selector);
    await page.keyboard.press("Enter");
    return page.evaluate(() => document.activeElement.matches("button:enabled"));
  };
  await scrub(page, 2);
  for (const selector of [".lists button", ".way button"]) assert.ok(await pressAndSeeFocus(selector), selector);
  await page.click("#predict");
  for (const selector of [".quiz button", ".quiz button", "#first", ".quiz button"])
    assert.ok(await pressAndSeeFocus(selector), selector);
});

inChromium("on a phone, the picture and all of a picked state's box are in view together", async (open) => {
  const page = await view(open, "sliding-tiles --example --strategy astar", { width: 375, height: 667 });
  await scrub(page, 3);
  await page.click(".list tbody button");
  const [room, picture, box, button] = await boxes(page, "main, .run canvas, .inspector, .way button");
  assert.ok(
    picture.top >= room.top && picture.bottom <= box.top && button.bottom <= box.bottom && box.bottom <= room.bottom,
  );
});

inChromium("on a phone, a long sentence does not move the picture", async (open) => {
  const page = await view(open, "sokoban --example --strategy portfolio", { width: 360, height: 640 });
  const [before] = await boxes(page, ".run canvas");
  for (const step of [1, 2, 3, 4]) await scrub(page, step);
  assert.deepEqual((await boxes(page, ".run canvas"))[0], before);
});

inChromium("Predict says so when a search cannot be predicted", async (open) => {
  const page = await view(open, "maze --example --strategy novelty --strategy astar");
  await page.click("#predict");
  const [novelty, astar] = await texts(page, ".notice");
  assert.deepEqual([novelty.startsWith("There is nothing to predict"), astar], [true, ""]);
});

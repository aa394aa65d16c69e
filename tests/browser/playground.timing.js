// Prints how long the playground takes to show a picture. It is a benchmark, and no test.

import { inEachBrowser } from "./browsers.js";
import { site } from "./site.js";

async function secondsToPicture(page, act) {
  await page.$eval("#result", (result) => result.replaceChildren());
  const began = performance.now();
  await act();
  const frame = await page.waitForSelector("#result iframe");
  await (await frame.contentFrame()).waitForSelector(".counters dd");
  return ((performance.now() - began) / 1000).toFixed(2);
}

inEachBrowser("seconds to a picture", async (open) => {
  const page = await open(await site());
  await page.waitForSelector("#result iframe");
  for (let round = 0; round < 3; round++) console.log("warm load", await secondsToPicture(page, () => page.reload()));
  const names = await page.$$eval("#document option", (options) => options.map(({ value }) => value));
  for (const name of names.filter((name) => !/^\d/.test(name))) {
    await secondsToPicture(page, () => page.select("#document", name));
    await page.$eval(".cm-content", (editor) => editor.focus());
    console.log("edit", name, await secondsToPicture(page, () => page.keyboard.press("Enter")));
  }
});

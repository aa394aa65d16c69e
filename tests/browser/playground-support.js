// Working the playground's controls.

import { deflateSync, inflateSync } from "node:zlib";

export function shows(page, selector, pattern) {
  const holds = (selector, source) => new RegExp(source, "s").test(document.querySelector(selector)?.textContent ?? "");
  return page.waitForFunction(holds, { timeout: 90_000, polling: 50 }, selector, pattern.source);
}
export const says = (page, pattern) => shows(page, "#results:has(#busy[hidden]) #sentence", pattern);
export const choose = (page, task) => page.click(`#tasks [value=${task}]`);

export async function pressWithControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Puts other rules in the editor, as a paste does. */
export async function write(page, code) {
  await page.focus(".cm-content");
  await pressWithControl(page, "a");
  await page.evaluate((code) => {
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    document
      .querySelector(".cm-content")
      .dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => code } }));
  }, code);
}

export const counting = (body) =>
  `start = 0\ndef successors(n):\n    ${body}\n    yield "on", n + 1\ndef is_goal(n):\n    return n == 5\n`;
export const link = (puzzle) => `#puzzle=${deflateSync(JSON.stringify(puzzle)).toString("base64url")}`;
export const unpack = (url) => JSON.parse(inflateSync(Buffer.from(url.split("#puzzle=")[1], "base64url")));
export const keepDownloads = () => {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    window.lastBlob = blob;
    return create(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
};
export const downloaded = (page) => page.evaluate(() => window.lastBlob.text());

export async function setBoard(page, board) {
  await page.$eval(
    "#board",
    (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")),
    board,
  );
}
export const boardOf = (page) => page.$eval("#board", ({ value }) => value);

export async function downloadPython(page) {
  await page.evaluate(() => delete window.lastBlob);
  await page.click("#download");
  await page.waitForFunction(() => window.lastBlob);
  return downloaded(page);
}

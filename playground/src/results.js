import { element } from "../../src/view/page/script/dom.js";
import { drawCells } from "./cells.js";
import { withData } from "./pages.js";

/** @param {Answer} answer @param {string} template @param {(path: (path: number[]) => number[]) => void} onWalk */
export function drawAnswer({ error, text, table, details, svg, walk, replays = [] }, template, onWalk) {
  const parts = [];
  if (error?.site) parts.push(element("pre", {}, String(error.site)));
  if (text) parts.push(element("pre", {}, String(text)));
  if (table) parts.push(drawTable(table));
  if (details) parts.push(...drawDetails(String(details)));
  if (svg) parts.push(element("img", { alt: "The state graph", src: `data:image/svg+xml,${encodeURIComponent(svg)}` }));
  if (walk) parts.push(...drawWalk(walk, onWalk));
  for (const [title, recording] of replays) {
    const srcdoc = withData(template, recording).replace("<body>", "<body data-opens-at-verdict>");
    const frame = element("iframe", {
      title: String(title || "Replay"),
      sandbox: "allow-scripts allow-downloads",
      srcdoc,
    });
    parts.push(...(title ? [element("h2", {}, String(title))] : []), frame);
  }
  return parts;
}

/** The indented lines are boards, which must not wrap on a narrow screen as sentences do. @param {string} details */
function drawDetails(details) {
  const blocks = details.split(/((?:^ .*\n?)+)/m).filter(Boolean);
  return blocks.map((block) => element("pre", { className: block.startsWith(" ") ? "unwrapped" : "" }, block));
}

/** @param {string[][]} table */
function drawTable([heads, ...rows]) {
  const row = (/** @type {string} */ tag, /** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, String(cell))));
  return element("table", { className: "list" }, row("th", heads), ...rows.map((cells) => row("td", cells)));
}

/** @param {Walk} walk @param {(path: (path: number[]) => number[]) => void} onWalk */
function drawWalk({ made, rows, status, moves }, onWalk) {
  const choices = moves.map((name, index) =>
    element(
      "button",
      { type: "button", onclick: () => onWalk((path) => [...path.slice(0, made), index]) },
      String(name),
    ),
  );
  const undo = element(
    "button",
    { type: "button", disabled: made === 0, onclick: () => onWalk((path) => path.slice(0, made - 1)) },
    "Undo",
  );
  const board = rows.length ? [element("div", { className: "cells", ariaHidden: "true" }, drawCells(rows))] : [];
  return [element("p", {}, String(status)), element("div", { className: "buttons" }, ...choices, undo), ...board];
}

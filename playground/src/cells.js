import { element } from "../../src/view/page/script/dom.js";

/** A board as a grid of elements. @param {LabelledCell[][]} rows */
export function drawCells(rows) {
  const cell = (/** @type {LabelledCell} */ [label, className]) =>
    element("span", { className }, ["wall", "floor"].includes(className) && label !== "S" ? "" : label);
  const grid = element("div", {}, ...rows.flat().map(cell));
  grid.style.setProperty("--columns", String(rows[0]?.length ?? 1));
  grid.style.setProperty("--rows", String(rows.length));
  return grid;
}

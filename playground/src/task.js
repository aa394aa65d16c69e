import { element } from "../../src/view/page/script/dom.js";

const ITEM = /^\s*(?:[-*•]|\d+[.)])\s+/;
const BEFORE_AN_ITEM = new RegExp(`\\n(?=${ITEM.source.slice(1)})`);

/** A task's paragraphs, its lists, and its indented blocks such as boards. @param {string} task */
export function drawTask(task) {
  return task
    .split(/\n\s*\n/)
    .filter((block) => block.trim())
    .flatMap(drawBlock);
}

/** @param {string} block */
function drawBlock(block) {
  const parts = block.split(BEFORE_AN_ITEM);
  const [opening, items] = ITEM.test(block) ? ["", parts] : [parts[0], parts.slice(1)];
  const drawn = opening ? [element(/^\S/m.test(opening) ? "p" : "pre", {}, opening)] : [];
  if (items.length === 0) return drawn;
  const start = Number.parseInt(items[0], 10);
  const entries = items.map((item) => element("li", {}, item.replace(ITEM, "")));
  return [...drawn, start ? element("ol", { start }, ...entries) : element("ul", {}, ...entries)];
}

import { element } from "../../src/view/page/script/dom.js";
import { withData } from "./pages.js";

/** @param {Answer} answer @param {string} template */
export function drawAnswer({ error, text, table, details, svg, replays = [] }, template) {
  const parts = [];
  if (error?.site) parts.push(element("pre", {}, String(error.site)));
  if (table) parts.push(drawTable(table));
  if (text) parts.push(element("pre", {}, String(text)));
  if (details) parts.push(...drawDetails(String(details)));
  if (svg) parts.push(drawGraph(String(svg)));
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

/** A large graph is scrolled to its first state, which is a start. @param {string} svg */
function drawGraph(svg) {
  const start = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector(".state rect");
  const [x, y] = ["x", "y"].map((name) => Number(start?.getAttribute(name)));
  const image = element("img", { alt: "The state graph", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  image.addEventListener("load", () => {
    const pane = image.parentElement;
    pane?.scrollTo(x - pane.clientWidth / 3, y - pane.clientHeight / 3);
  });
  return image;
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

import { short, sum } from "./words.js";

/** Only this many of the states nearest to the current one are laid out. */
const MOST_NODES = 90;
const GAP = [16, 44];

/** @typedef {{ state: number, entry: number, box: Box }} Spot */
/** @typedef {{ spots: Spot[], links: LinkData[] }} Sketch */

/** The search tree round the frame's entry. @param {import("./moment.js").Moment} moment @param {number} centre @param {GraphData} size @returns {Sketch} */
export function treeAround(moment, centre, size) {
  const { parent, children, state, data } = moment.recording;
  const below = (/** @type {number} */ entry) =>
    (children.get(entry) ?? []).filter((child) => moment.status(child) !== "replaced");
  const chosen = new Set([centre]);
  // A set is walked in the order of adding, so this is breadth first.
  for (const entry of chosen) {
    for (const next of entry < 0 ? below(entry) : [parent[entry], ...below(entry)])
      if (chosen.size < MOST_NODES) chosen.add(next);
  }

  /** @type {Sketch} */
  const sketch = { spots: [], links: [] };
  /** For each depth, the first column that is free. @type {number[]} */
  const free = [];
  /** Places an entry over the middle of its children. @param {number} entry @param {number} depth @param {number} wish @returns {number} Its spot. */
  const place = (entry, depth, wish) => {
    const [shown, least] = [below(entry).filter((child) => chosen.has(child)), Math.max(wish, free[depth] ?? wish)];
    const spots = shown.map((child, index) => place(child, depth + 1, least + index - (shown.length - 1) / 2));
    const middle = spots.length
      ? (sketch.spots[spots[0]].box.x + sketch.spots[spots[spots.length - 1]].box.x) / 2
      : -Infinity;
    const column = Math.max(least, middle / (size.width + GAP[0]));
    free[depth] = column + 1;
    const box = {
      x: column * (size.width + GAP[0]),
      y: depth * (size.height + GAP[1]),
      width: size.width,
      height: size.height,
    };
    const spot = sketch.spots.push({ state: state[entry], entry, box }) - 1;
    shown.forEach((child, index) => {
      sketch.links.push(linkDown(sketch, spot, spots[index], sum(data.g[child], data.g[entry], -1)));
    });
    return spot;
  };
  for (const entry of [...chosen].sort((a, b) => a - b)) {
    if (entry >= 0 && (parent[entry] < 0 || !chosen.has(parent[entry]))) place(entry, 0, 0);
  }
  return sketch;
}

/** The last few states of a route. @param {Stop[]} route @param {GraphData} size @returns {Sketch} */
export function chainOf(route, size) {
  const spot = (/** @type {Stop} */ { state }, /** @type {number} */ index) => ({
    state,
    entry: -1,
    box: { x: 0, y: index * (size.height + GAP[1]), width: size.width, height: size.height },
  });
  /** @type {Sketch} */
  const sketch = { spots: route.slice(-12).map(spot), links: [] };
  sketch.links = sketch.spots.slice(1).map((_, index) => linkDown(sketch, index, index + 1, "1"));
  return sketch;
}

/** It stays in the gap between two rows, and so passes behind no node. @param {Sketch} sketch @param {number} from @param {number} to @param {string} cost @returns {LinkData} */
function linkDown({ spots }, from, to, cost) {
  const [above, { x, y, height }] = [spots[from].box, spots[to].box];
  const [top, bottom] = [above.y + above.height / 2, y - height / 2];
  const middle = (top + bottom) / 2 - 4;
  return {
    ends: [from, to],
    path: `M${above.x} ${top}C${above.x} ${middle} ${x} ${middle - 6} ${x} ${bottom - 8}`,
    head: `M${x} ${bottom}l-5 -10h10z`,
    label: cost === "1" ? null : [short(cost), [x * 0.85 + above.x * 0.15, middle + 2]],
    title: "",
  };
}

import { short, sum } from "./words.js";

/** Only this many of the states nearest to the current one are laid out. */
const MOST_NODES = 90;
const GAP = [16, 44];

/** @typedef {{ state: number, entry: number, box: Box }} PlacedNode */
/** @typedef {{ placedNodes: PlacedNode[], links: LinkData[] }} GraphLayout */

/** The search tree round the frame's entry. @param {import("./snapshot.js").Snapshot} snapshot @param {number} centre @param {GraphData} size @returns {GraphLayout} */
export function treeAround(snapshot, centre, size) {
  const { parent, children, state, data } = snapshot.recording;
  const below = (/** @type {number} */ entry) =>
    (children.get(entry) ?? []).filter((child) => snapshot.status(child) !== "replaced");
  const chosen = new Set([centre]);
  // A set is walked in the order of adding, so this is breadth first.
  for (const entry of chosen) {
    for (const next of entry < 0 ? below(entry) : [parent[entry], ...below(entry)])
      if (chosen.size < MOST_NODES) chosen.add(next);
  }

  /** @type {GraphLayout} */
  const layout = { placedNodes: [], links: [] };
  /** For each depth, the first column that is free. @type {number[]} */
  const free = [];
  /** Places an entry over the middle of its children. @param {number} entry @param {number} depth @param {number} preferredColumn @returns {number} Its index in `placedNodes`. */
  const place = (entry, depth, preferredColumn) => {
    const [shown, least] = [
      below(entry).filter((child) => chosen.has(child)),
      Math.max(preferredColumn, free[depth] ?? preferredColumn),
    ];
    const placedNodes = shown.map((child, index) => place(child, depth + 1, least + index - (shown.length - 1) / 2));
    const middle = placedNodes.length
      ? (layout.placedNodes[placedNodes[0]].box.x + layout.placedNodes[placedNodes[placedNodes.length - 1]].box.x) / 2
      : -Infinity;
    const column = Math.max(least, middle / (size.width + GAP[0]));
    free[depth] = column + 1;
    const box = {
      x: column * (size.width + GAP[0]),
      y: depth * (size.height + GAP[1]),
      width: size.width,
      height: size.height,
    };
    const placed = layout.placedNodes.push({ state: state[entry], entry, box }) - 1;
    shown.forEach((child, index) => {
      layout.links.push(linkDown(layout, placed, placedNodes[index], sum(data.g[child], data.g[entry], -1)));
    });
    return placed;
  };
  for (const entry of [...chosen].sort((a, b) => a - b)) {
    if (entry >= 0 && (parent[entry] < 0 || !chosen.has(parent[entry]))) place(entry, 0, 0);
  }
  return layout;
}

/** The last few states of a route. @param {RouteState[]} route @param {GraphData} size @returns {GraphLayout} */
export function chainOf(route, size) {
  const placed = (/** @type {RouteState} */ { state }, /** @type {number} */ index) => ({
    state,
    entry: -1,
    box: { x: 0, y: index * (size.height + GAP[1]), width: size.width, height: size.height },
  });
  /** @type {GraphLayout} */
  const layout = { placedNodes: route.slice(-12).map(placed), links: [] };
  layout.links = layout.placedNodes.slice(1).map((_, index) => linkDown(layout, index, index + 1, "1"));
  return layout;
}

/** It stays in the gap between two rows, and so passes behind no node. @param {GraphLayout} layout @param {number} from @param {number} to @param {string} cost @returns {LinkData} */
function linkDown({ placedNodes }, from, to, cost) {
  const [above, { x, y, height }] = [placedNodes[from].box, placedNodes[to].box];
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

import { counted, short } from "./words.js";

/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

/** The bound of this round of a deepening search: on f, or on depth where there is no estimate. @param {Snapshot} snapshot */
export function roundBoundInWords({ usesHeuristic, bound }) {
  return bound === null ? "" : `${usesHeuristic ? "f" : "depth"} ≤ ${short(bound)}`;
}

/** The bounds that the user set on a plan. @param {SearchData} data */
export function planBoundsInWords({ maxCost, maxDepth }) {
  const cost = maxCost === null ? [] : [`a cost of at most ${short(maxCost)}`];
  return [...cost, ...(maxDepth === null ? [] : [`at most ${counted(maxDepth, "move")}`])].join(" and ");
}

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

/** Whether it was this round's bound that cut an entry off, and not the user's. @param {Snapshot} snapshot @param {number} entry */
export function isBeyondRound({ recording, usesHeuristic, bound }, entry) {
  if (bound === null) return false;
  if (usesHeuristic) return Number(recording.data.f[entry]) > Number(bound);
  return recording.number(entry, "depth") === bound && !recording.stateTable.goals.has(recording.state[entry]);
}

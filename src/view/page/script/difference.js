/**
 * The first step at which the searches do not all expand the same state, or -1 if none is recorded.
 * @param {import("./recording.js").Recording[]} recordings
 */
export function firstDifference(recordings) {
  const orders = recordings.map((recording) => recording.expansions());
  const longest = Math.max(0, ...orders.map((steps) => steps.length));
  for (let count = 0; count < longest; count++) {
    if (recordings.some(({ data }, run) => data.isCut && count >= orders[run].length)) return -1;
    const steps = orders.map((order) => order[count]);
    const states = recordings.map((recording, run) =>
      steps[run] === undefined
        ? -1
        : recording.stateTable.firstEqual(recording.state[recording.expandedAt(steps[run])]),
    );
    if (new Set(states).size > 1) return Math.max(...steps.map((step) => step ?? 0));
  }
  return -1;
}

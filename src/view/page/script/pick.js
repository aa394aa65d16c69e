import { element } from "./dom.js";
import { counted, grouped, short } from "./words.js";

const MOST_LINES = 20;
const MOST_MOVES = 100;

/** @type {Record<Status, string>} */
const STATUSES = {
  frontier: "on the frontier",
  expanded: "expanded",
  best: "a goal that was recorded",
  "put off": "expanded, and its reopening put off",
  "cut off": "cut off",
  "out of bounds": "cut off by the bounds on a plan",
  dropped: "dropped",
  "dead end": "a dead end",
  replaced: "replaced",
  repeat: "a repeat",
  generated: "generated, and not expanded so far",
  met: "met before the replay was cut",
};

/** What one run knows, at this step, of what is picked. @param {Frame} frame @param {import("./state-table.js").StateTable} stateTable @param {Picked | null} picked @param {WalkData | null} walk */
export function describePick(frame, stateTable, picked, walk) {
  if (!picked)
    return [
      element(
        "p",
        { className: "hint" },
        "Pick a cell, a node or a row. g is its cost so far, and h the estimate of the rest.",
      ),
    ];
  const { snapshot, route } = frame;
  const lines = snapshot
    ? snapshot.entriesPicked(picked).map((entry) => () => ofEntry(snapshot, entry))
    : route.flatMap(({ state }, move) =>
        stateTable.isPicked(state, picked)
          ? [() => [stateTable.name(state), `after ${counted(move, "move")}, g ${short(walk?.costs[move] ?? "0")}.`]]
          : [],
      );
  const what = "cell" in picked ? `Cell (${picked.cell.join(", ")})` : stateTable.name(picked.state);
  const when = snapshot?.isStale ? "before the replay was cut" : "so far";
  const h = "state" in picked ? `; h ${short(stateTable.states.h[picked.state])}` : "";
  const sentences = lines.length ? lines.slice(0, MOST_LINES).map((line) => line()) : [[what, `not met ${when}${h}.`]];
  const count = lines.length > 1 ? [element("p", {}, `${what} is in ${counted(lines.length, "state")} ${when}.`)] : [];
  return [...count, ...sentences.map(([name, rest]) => element("p", {}, element("strong", {}, name), `: ${rest}`))];
}

/** @param {import("./snapshot.js").Snapshot} snapshot @param {number} entry */
function ofEntry(snapshot, entry) {
  const { recording } = snapshot;
  const numbers = snapshot.numbersOf(entry).map((which) => `${which} ${short(recording.number(entry, which))}`);
  const [parent, isBackward] = [recording.parent[entry], recording.data.isBackward[entry]];
  const origin = parent >= 0 ? `parent ${recording.name(parent)}` : isBackward ? "a goal" : "a start";
  const status = STATUSES[entry === snapshot.best ? "best" : snapshot.status(entry)];
  const parts = [numbers.join(", "), ...(recording.data.hidesFrontier ? [] : [origin]), status];
  return [recording.name(entry), `${parts.join("; ")}${isBackward ? ", from the goal" : ""}.`];
}

/** The moves to an entry, and a button to go back to where it was met. @param {Source} source @param {(step: number) => void} onReturn */
export function describeWay({ recording, entry }, onReturn) {
  const [moves, step] = [recording.movesOf(entry), recording.joined[entry]];
  const shown = [...moves.slice(0, MOST_MOVES), ...(moves.length > MOST_MOVES ? ["…"] : [])].join(", ");
  const whence = recording.data.isBackward[entry] ? "to the goal" : "from the start";
  return [
    ...(moves.length ? [element("p", {}, `${counted(moves.length, "move")} ${whence}: ${shown}.`)] : []),
    element("button", { type: "button", onclick: () => onReturn(step) }, `Back to it, at step ${grouped(step)}`),
  ];
}

import { element } from "./dom.js";
import { counted, short, sum } from "./words.js";

const MOST_LINES = 20;

/** @type {Record<Status, string>} */
const STATUSES = {
  frontier: "on the frontier",
  expanded: "expanded",
  best: "a goal that was recorded",
  "put off": "expanded, and its reopening put off",
  "cut off": "cut off",
  dropped: "dropped",
  "dead end": "a dead end",
  replaced: "replaced",
  repeat: "a repeat",
  met: "met before the replay was cut",
};

/** What one run knows, at this step, of what is picked. @param {Frame} frame @param {import("./album.js").Album} album @param {Picked | null} picked @param {WalkData | null} walk */
export function describePick(frame, album, picked, walk) {
  if (!picked)
    return [
      element(
        "p",
        { className: "hint" },
        "Pick a cell, a node or a row. g is its cost so far, and h the estimate of the rest.",
      ),
    ];
  const { moment, route } = frame;
  const lines = moment
    ? moment.known
        .filter((entry) => album.isPicked(moment.recording.state[entry], picked))
        .map((entry) => () => ofEntry(moment, entry))
    : route.flatMap(({ state }, move) =>
        album.isPicked(state, picked)
          ? [() => [album.name(state), `after ${counted(move, "move")}, g ${short(walk?.costs[move] ?? "0")}.`]]
          : [],
      );
  const what = "cell" in picked ? `Cell (${picked.cell.join(", ")})` : album.name(picked.state);
  const when = moment?.isStale ? "before the replay was cut" : "so far";
  const h = "state" in picked ? `; h ${short(album.states.h[picked.state])}` : "";
  const told = lines.length ? lines.slice(0, MOST_LINES).map((line) => line()) : [[what, `not met ${when}${h}.`]];
  const count = lines.length > 1 ? [element("p", {}, `${what} is in ${counted(lines.length, "state")} ${when}.`)] : [];
  return [...count, ...told.map(([name, rest]) => element("p", {}, element("strong", {}, name), `: ${rest}`))];
}

/** @param {import("./moment.js").Moment} moment @param {number} entry */
function ofEntry(moment, entry) {
  const { recording } = moment;
  const [g, h] = ["g", "h"].map((which) => recording.number(entry, which));
  const f = moment.order.rule === "f" ? recording.number(entry, "f") : sum(g, h);
  const [parent, isBackward] = [recording.parent[entry], recording.data.isBackward[entry]];
  const origin = parent >= 0 ? `parent ${recording.name(parent)}` : isBackward ? "a goal" : "a start";
  return [
    recording.name(entry),
    `g ${short(g)}, h ${short(h)}, f ${short(f)}; ${origin}; ${STATUSES[moment.status(entry)]}${isBackward ? ", from the goal" : ""}.`,
  ];
}

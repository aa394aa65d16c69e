import { planBoundsInWords, roundBoundInWords } from "./bounds.js";
import { Fate } from "./recording.js";
import { counted, listOf, named, short } from "./words.js";

/** @typedef {import("./bounds.js").Snapshot} Snapshot */

/** @param {Order} order */
export function ruleInWords({ rule, weight }) {
  const f = `lowest f = g + ${weight === 1 ? "" : weight}h`;
  return {
    oldest: "oldest",
    newest: "newest",
    "newest by f": "newest with the lowest f",
    g: "lowest g",
    h: "lowest h",
    f,
    own: "one that it prefers",
  }[rule];
}

/** What must stay in view. @param {Snapshot} snapshot */
export function badgesOf(snapshot) {
  const { recording, bound, best, order, width } = snapshot;
  const planBounds = planBoundsInWords(recording.data);
  const badges = [];
  if (planBounds) badges.push(planBounds);
  if (snapshot.isSecondSearch) badges.push("second search");
  if (bound !== null) badges.push(`bound: ${roundBoundInWords(snapshot)}`);
  if (width !== null) badges.push(`width ${width}`);
  if (order.weight !== 1) badges.push(`weight ${order.weight}`);
  if (best >= 0) badges.push(`best so far ${short(recording.data.g[best])}`);
  return badges;
}

/** One step of a search, as a sentence or a few. @param {Snapshot} snapshot */
export function describeStep(snapshot) {
  const { recording, step } = snapshot;
  const operation = recording.data.operations[step];
  if (typeof operation === "number" && recording.data.hidesFrontier) return describeCall(snapshot, operation);
  if (typeof operation === "number")
    return [
      describeChoice(snapshot, operation),
      ...describeFates(snapshot),
      ...describeMeeting(snapshot, recording.metAt(step)),
    ].join(" ");
  if (operation.kind === "record")
    return `${named(recording.name(operation.entry))} is a goal: a plan of cost ${short(recording.data.g[operation.entry])}, the best so far.`;
  if (operation.kind === "second search")
    return `The strategy may have missed a plan with ${planBoundsInWords(recording.data)}. A second search takes over from the start, and tries every way that fits, breadth first.`;
  if (operation.kind === "reorder") return `The frontier is sorted anew, the ${ruleInWords(operation.order)} first.`;
  return operation.kind === "begin" ? describeBeginning(snapshot) : describeDiscarding(snapshot);
}

/** All that is known of a search function's step. @param {Snapshot} snapshot @param {number} entry */
function describeCall({ recording, step }, entry) {
  const again = recording.left[entry] < step ? " again" : "";
  const successors = listOf(recording.metAt(step), (met) => named(recording.name(met)));
  return `Expands ${named(recording.name(entry))}${again}, which leads ${successors ? `to ${successors}` : "nowhere"}.`;
}

/** @param {Snapshot} snapshot */
function describeBeginning(snapshot) {
  const { recording, step, bound } = snapshot;
  const within = bound === null ? "" : `, with the bound ${roundBoundInWords(snapshot)}`;
  const lowest = snapshot.usesHeuristic ? ": the lowest f that was cut off" : "";
  if (step > 0) return `No goal lay within the bound, so the search begins again${within}${lowest}.`;
  const [starts, goals] = [0, 1].map((half) =>
    recording.metAt(0).filter((entry) => recording.data.isBackward[entry] === half),
  );
  const names = (/** @type {number[]} */ entries) => listOf(entries, (entry) => named(recording.name(entry)));
  if (starts.length === 0) return "The search begins, but the model says that its start is a dead end.";
  return `The search begins at ${names(starts)}${goals.length ? `, and backwards from ${names(goals)}` : ""}${within}.`;
}

/** @param {Snapshot} snapshot */
function describeDiscarding({ recording, step, best }) {
  const names = listOf(recording.droppedAt(step), (entry) => named(recording.name(entry)));
  const reason =
    best < 0
      ? "the search has been there already"
      : `that way cannot beat the best plan, of cost ${short(recording.data.g[best])}`;
  return `Drops ${names}: ${recording.data.reasons[recording.reason[step]] ?? reason}.`;
}

/** @param {Snapshot} snapshot @param {number} entry */
function describeChoice({ recording, step, order, usesHeuristic }, entry) {
  const [g, h, f] = ["g", "h", "f"].map((which) => short(recording.number(entry, which)));
  const reasons = {
    oldest: "which has waited longest",
    newest: "the newest on the frontier",
    "newest by f": `whose f of ${f} is the lowest among the newest`,
    g: `whose g of ${g} is the lowest`,
    h: `whose h of ${h} is the lowest`,
    f: `whose f is the lowest: ${g} + ${order.weight === 1 ? "" : `${order.weight}×`}${h} = ${f}`,
  };
  const given = recording.data.reasons[recording.reason[step]];
  const place = `at g ${g}${usesHeuristic && order.rule === "f" ? ` and f ${f}` : ""}`;
  const byRule = recording.data.keepsOrder && order.rule !== "own" ? reasons[order.rule] : place;
  const reason = given ? `because ${given}` : byRule;
  return `Expands ${named(recording.name(entry))}${recording.data.isBackward[entry] ? " backwards" : ""}, ${reason}.`;
}

/** What became of each successor. @param {Snapshot} snapshot */
function describeFates(snapshot) {
  const { recording, step, bound, usesHeuristic, width } = snapshot;
  const { data } = recording;
  const name = (/** @type {number} */ entry) => named(recording.name(entry));
  const at = (/** @type {string} */ which) => (/** @type {number} */ entry) =>
    `${name(entry)} at ${which} ${short(recording.number(entry, which))}`;
  const saving = (/** @type {number} */ entry) =>
    `${name(entry)}, from g ${short(data.g[recording.replaced.get(entry) ?? entry])} to ${short(data.g[entry])}`;
  const met = recording.metAt(step);
  const those = (/** @type {number} */ fate) => met.filter((entry) => data.fate[entry] === fate);
  const beyond = usesHeuristic ? `beyond the bound of ${short(bound ?? "")}` : `no goal at depth ${bound} among these`;
  /** @type {[number[], string, (entry: number) => string, string][]} */
  const clauses = [
    [those(Fate.KEPT), "Adds", name, ""],
    [those(Fate.IMPROVED), "Finds a cheaper way to", saving, ""],
    [those(Fate.REOPENED), "Reopens", saving, ""],
    [those(Fate.PUT_OFF), "Puts off reopening", saving, ""],
    [those(Fate.CUT_OFF), "Cuts off", usesHeuristic ? at("f") : name, `: ${beyond}`],
    [those(Fate.OUT_OF_BOUNDS), "Cuts off", name, `: no plan that way has ${planBoundsInWords(data)}`],
    [
      [...recording.droppedAt(step), ...those(Fate.DROPPED)],
      "Drops",
      at("h"),
      width === null ? ": there is no room" : `: the beam keeps only the best ${width}`,
    ],
    [those(Fate.DEAD_END), "Rejects", name, ": no goal can be reached from there"],
    [those(Fate.OUTDONE), "Drops", name, ": the search has reached a state that is no worse"],
    [those(Fate.SKIPPED), "Skips", name, ", met already"],
  ];
  const filled = clauses.filter(([entries]) => entries.length > 0);
  return filled.length
    ? filled.map(([entries, verb, describe, reason]) => `${verb} ${listOf(entries, describe)}${reason}.`)
    : ["It leads nowhere new."];
}

/** Where the two halves of a search meet, if that is at one of `entries`. @param {Snapshot} snapshot @param {number[]} entries */
function describeMeeting({ recording, meeting }, entries) {
  if (!meeting || !(entries.includes(meeting.ahead) || entries.includes(meeting.behind))) return [];
  const [ahead, behind] = [meeting.ahead, meeting.behind].map((entry) => short(recording.data.g[entry]));
  return [`The halves meet at ${named(recording.name(meeting.ahead))}: ${ahead} + ${behind} = ${short(meeting.cost)}.`];
}

/** How the search ends. @param {Snapshot} snapshot @param {RunData} run */
export function describeEnding(snapshot, { verdict, answer, walk }) {
  const { recording } = snapshot;
  const unseen = recording.data.totals[0] - recording.expanded[snapshot.step];
  if (snapshot.isStale) return `The search goes on for ${counted(unseen, "more expansion")}, not shown. ${verdict}`;
  if (answer === null || !walk || walk.isCut) return verdict;
  if (snapshot.hasTwoHalves) return [...describeMeeting(snapshot, snapshot.known), verdict].join(" ");
  const goal = recording.stateTable.name(walk.states[walk.moves.length]);
  if (snapshot.best >= 0 && recording.takenAt(snapshot.step) !== snapshot.best) return verdict;
  return `${named(goal)} is a goal. ${verdict}`;
}

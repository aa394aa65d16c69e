import { Fate } from "./recording.js";
import { counted, listOf, named, short, sum } from "./words.js";

/** @typedef {import("./moment.js").Moment} Moment */

/** @param {Order} order */
export function ruleInWords({ rule, weight }) {
  const f = `lowest f = g + ${weight === 1 ? "" : weight}h`;
  return { oldest: "oldest", newest: "newest", g: "lowest g", h: "lowest h", f }[rule];
}

/** A bound is on f, or on depth where there is no estimate. @param {Moment} moment @param {string} bound */
function boundInWords({ recording }, bound) {
  return `${recording.data.usesHeuristic ? "f" : "depth"} ≤ ${short(bound)}`;
}

/** What must stay in view. @param {Moment} moment */
export function badgesOf(moment) {
  const { recording, bound, best, order } = moment;
  const badges = [];
  if (bound !== null) badges.push(`bound: ${boundInWords(moment, bound)}`);
  if (recording.data.width !== null) badges.push(`width ${recording.data.width}`);
  if (order.weight !== 1) badges.push(`weight ${order.weight}`);
  if (best >= 0) badges.push(`best so far ${short(recording.data.g[best])}`);
  return badges;
}

/** One step of a search, as a sentence or a few. @param {Moment} moment */
export function tell(moment) {
  const { recording, step } = moment;
  const deed = recording.data.deeds[step];
  if (typeof deed === "number")
    return [choice(moment, deed), ...fates(moment), ...meetings(moment, recording.metAt(step))].join(" ");
  if (deed.kind === "record")
    return `${named(recording.name(deed.entry))} is a goal: a plan of cost ${short(recording.data.g[deed.entry])}, the best so far.`;
  if (deed.kind === "reorder") return `The frontier is sorted anew, the ${ruleInWords(deed.order)} first.`;
  return deed.kind === "begin" ? beginning(moment) : discarding(moment);
}

/** @param {Moment} moment */
function beginning(moment) {
  const { recording, step, bound } = moment;
  const within = bound === null ? "" : `, with the bound ${boundInWords(moment, bound)}`;
  const lowest = recording.data.usesHeuristic ? ": the lowest f that was cut off" : "";
  if (step > 0) return `No goal lay within the bound, so the search begins again${within}${lowest}.`;
  const [starts, goals] = [0, 1].map((half) =>
    recording.metAt(0).filter((entry) => recording.data.isBackward[entry] === half),
  );
  const names = (/** @type {number[]} */ entries) => listOf(entries, (entry) => named(recording.name(entry)));
  if (starts.length === 0) return "The search begins, but the model says that its start is a dead end.";
  return `The search begins at ${names(starts)}${goals.length ? `, and backwards from ${names(goals)}` : ""}${within}.`;
}

/** @param {Moment} moment */
function discarding({ recording, step, best }) {
  const names = listOf(recording.droppedAt(step), (entry) => named(recording.name(entry)));
  const reason =
    best < 0
      ? "the search has been there already"
      : `that way cannot beat the best plan, of cost ${short(recording.data.g[best])}`;
  return `Drops ${names}: ${reason}.`;
}

/** @param {Moment} moment @param {number} entry */
function choice({ recording, order }, entry) {
  const [g, h, f] = ["g", "h", "f"].map((which) => short(recording.number(entry, which)));
  const reasons = {
    oldest: "which has waited longest",
    newest: "the newest on the frontier",
    g: `whose g of ${g} is the lowest`,
    h: `whose h of ${h} is the lowest`,
    f: `whose f is the lowest: ${g} + ${order.weight === 1 ? "" : `${order.weight}×`}${h} = ${f}`,
  };
  const reason = recording.data.keepsOrder
    ? reasons[order.rule]
    : `at g ${g}${recording.data.usesHeuristic ? ` and f ${f}` : ""}`;
  return `Expands ${named(recording.name(entry))}${recording.data.isBackward[entry] ? " backwards" : ""}, ${reason}.`;
}

/** What became of each successor. @param {Moment} moment */
function fates(moment) {
  const { recording, step, bound } = moment;
  const { data } = recording;
  const name = (/** @type {number} */ entry) => named(recording.name(entry));
  const at = (/** @type {string} */ which) => (/** @type {number} */ entry) =>
    `${name(entry)} at ${which} ${short(recording.number(entry, which))}`;
  const saving = (/** @type {number} */ entry) =>
    `${name(entry)}, from g ${short(data.g[recording.formers.get(entry) ?? entry])} to ${short(data.g[entry])}`;
  const met = recording.metAt(step);
  const those = (/** @type {number} */ fate) => met.filter((entry) => data.fate[entry] === fate);
  const beyond =
    bound === null
      ? "beyond the bounds"
      : data.usesHeuristic
        ? `beyond the bound of ${short(bound)}`
        : `no goal at depth ${bound}`;
  /** @type {[number[], string, (entry: number) => string, string][]} */
  const clauses = [
    [those(Fate.KEPT), "Adds", name, ""],
    [those(Fate.IMPROVED), "Finds a cheaper way to", saving, ""],
    [those(Fate.REOPENED), "Reopens", saving, ""],
    [those(Fate.PUT_OFF), "Puts off reopening", saving, ""],
    [those(Fate.CUT_OFF), "Cuts off", data.usesHeuristic ? at("f") : name, `: ${beyond}`],
    [
      [...recording.droppedAt(step), ...those(Fate.DROPPED)],
      "Drops",
      at("h"),
      data.width === null ? ": there is no room" : `: the beam keeps only the best ${data.width}`,
    ],
    [those(Fate.DEAD_END), "Rejects", name, ": no goal can be reached from there"],
    [those(Fate.SKIPPED), "Skips", name, ", met already"],
  ];
  const told = clauses.filter(([entries]) => entries.length > 0);
  return told.length
    ? told.map(([entries, verb, describe, reason]) => `${verb} ${listOf(entries, describe)}${reason}.`)
    : ["It leads nowhere new."];
}

/** The cheapest place among `entries` where the two halves of a search meet. @param {Moment} moment @param {number[]} entries */
function meetings(moment, entries) {
  const { data, state } = moment.recording;
  const pairs = entries
    .filter((entry) => data.fate[entry] !== Fate.SKIPPED)
    .map((entry) => moment.entriesOf(state[entry]));
  const met = pairs
    .filter((pair) => pair.length === 2)
    .map(([ahead, behind]) => ({ ahead, behind, cost: sum(data.g[ahead], data.g[behind]) }));
  return met
    .sort((a, b) => Number(a.cost) - Number(b.cost))
    .slice(0, 1)
    .map(
      ({ ahead, behind, cost }) =>
        `The halves meet at ${named(moment.recording.name(ahead))}: ${short(data.g[ahead])} + ${short(data.g[behind])} = ${short(cost)}.`,
    );
}

/** How the search ends. @param {Moment} moment @param {RunData} run */
export function ending(moment, { verdict, answer, walk }) {
  const { recording } = moment;
  const unseen = recording.data.totals[0] - recording.expanded[moment.step];
  if (moment.isStale) return `The search goes on for ${counted(unseen, "more expansion")}, not shown. ${verdict}`;
  if (answer === null || !walk || walk.isCut) return verdict;
  if (recording.hasTwoHalves)
    return [
      ...meetings(
        moment,
        walk.states.flatMap((state) => moment.entriesOf(state)),
      ),
      verdict,
    ].join(" ");
  const goal = recording.album.name(walk.states[walk.moves.length]);
  if (moment.best >= 0 && recording.takenAt(moment.step) !== moment.best) return verdict;
  return `${named(goal)} is a goal. ${verdict}`;
}

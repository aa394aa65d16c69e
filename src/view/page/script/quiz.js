import { element } from "./dom.js";
import { ruleInWords } from "./sentences.js";
import { short } from "./words.js";

const MOST_CHOICES = 8;

/** Some of the choices, in an order that gives nothing away. @param {Choice[]} choices The one that the run makes first. */
function shuffled(choices) {
  const distinct = choices.filter(({ text }, index) => index === choices.findIndex((other) => other.text === text));
  const shown = distinct.slice(0, MOST_CHOICES).sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true }));
  return { choices: shown, taken: choices[0] };
}

/** Why a search cannot be predicted, or nothing if it can. @param {import("./snapshot.js").Snapshot} snapshot */
export function whyNoQuestions({ recording, order }) {
  if (recording.data.hidesFrontier)
    return "There is nothing to predict, since the page cannot see this search's frontier.";
  return order.rule === "own"
    ? "There is nothing to predict, since the page does not show what this search chooses by."
    : "";
}

/** What a student must predict before a run goes on, if anything. @param {import("./run.js").Run} run @param {Frame} frame @param {number} position @returns {Question | null} */
export function questionFor({ data: { walk } }, { snapshot, isWalk, route }, position) {
  if (isWalk && walk && route.length <= walk.moves.length) {
    const others = walk.moves.slice(0, 1000).map((text) => ({ text, state: -1, isRight: false }));
    const right = { text: walk.moves[route.length - 1], state: walk.states[route.length], isRight: true };
    return { text: "Which move comes next?", hint: "Look at the rule again.", ...shuffled([right, ...others]) };
  }
  const next = snapshot && !isWalk ? snapshot.recording.takenAt(position + 1) : -1;
  if (!snapshot || next < 0 || whyNoQuestions(snapshot)) return null;
  const { recording } = snapshot;
  const { rule } = snapshot.order;
  // A student cannot see which state is older, so any that ties on these numbers is right.
  const deciding = { oldest: ["depth"], newest: ["depth"], "newest by f": ["depth", "f"] }[String(rule)] ?? [rule];
  const shown = deciding[0] === "depth" ? deciding : snapshot.columns().filter((which) => which !== "f");
  const { isBackward, keepsOrder } = recording.data;
  const tiesOn = (/** @type {number} */ entry, /** @type {string} */ which) =>
    short(recording.number(entry, which)) === short(recording.number(next, which));
  const choice = (/** @type {number} */ entry) => {
    const numbers = shown.map((which) => `${which} ${short(recording.number(entry, which))}`);
    const isInTheRightHalf = keepsOrder || isBackward[entry] === isBackward[next];
    const isRight = isInTheRightHalf && deciding.every((which) => tiesOn(entry, which));
    return { text: `${recording.name(entry)} · ${numbers.join(", ")}`, state: recording.state[entry], isRight };
  };
  const hint = keepsOrder ? `It takes the ${ruleInWords(snapshot.order)}.` : "";
  return {
    text: "Which state is taken next?",
    hint,
    ...shuffled([next, ...snapshot.frontier.slice(0, MOST_CHOICES)].map(choice)),
  };
}

/** @param {Question} question @param {(choice: Choice) => void} onAnswer */
export function drawQuestion({ text, choices }, onAnswer) {
  const buttons = choices.map((choice) =>
    element("button", { type: "button", onclick: () => onAnswer(choice) }, choice.text),
  );
  return element("div", { className: "quiz" }, element("p", {}, element("strong", {}, text)), ...buttons);
}

/** @param {Question} question @param {Choice} choice */
export function judge({ taken, hint }, choice) {
  if (!choice.isRight) return `Not ${choice.text}. ${hint}`;
  return choice === taken ? "Right." : `Right. It ties with ${taken.text}, which this search takes first.`;
}

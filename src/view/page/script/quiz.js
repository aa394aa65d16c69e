import { element } from "./dom.js";
import { ruleInWords } from "./sentences.js";
import { short } from "./words.js";

const MOST_CHOICES = 8;

/** The right one and some others, in an order that gives nothing away. @param {Question["choices"]} choices The right one first. */
function shuffled(choices) {
  const distinct = choices.filter(({ text }, index) => index === choices.findIndex((other) => other.text === text));
  const shown = distinct.slice(0, MOST_CHOICES).sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true }));
  return { choices: shown, right: shown.indexOf(choices[0]) };
}

/** What a student must predict before a run goes on, if anything. @param {import("./run.js").Run} run @param {Frame} frame @param {number} position @returns {Question | null} */
export function questionFor({ data: { walk } }, { snapshot, isWalk, route }, position) {
  if (isWalk && walk && route.length <= walk.moves.length) {
    const others = walk.moves.slice(0, 1000).map((text) => ({ text, state: -1 }));
    const right = { text: walk.moves[route.length - 1], state: walk.states[route.length] };
    return { text: "Which move comes next?", hint: "Look at the rule again.", ...shuffled([right, ...others]) };
  }
  const next = snapshot && !isWalk ? snapshot.recording.takenAt(position + 1) : -1;
  if (!snapshot || next < 0 || snapshot.recording.data.hidesFrontier) return null;
  const { recording } = snapshot;
  const choice = (/** @type {number} */ entry) => {
    const numbers = snapshot
      .columns()
      .filter((which) => which !== "f")
      .map((which) => `${which} ${short(recording.number(entry, which))}`);
    return { text: `${recording.name(entry)} · ${numbers.join(", ")}`, state: recording.state[entry] };
  };
  const ties = ["g", "h", "f"].includes(snapshot.order.rule) ? "; among equals the deeper, and then the older" : "";
  const hint = recording.data.keepsOrder ? `It takes the ${ruleInWords(snapshot.order)}${ties}.` : "";
  return {
    text: "Which state is taken next?",
    hint,
    ...shuffled([next, ...snapshot.frontier.slice(0, MOST_CHOICES)].map(choice)),
  };
}

/** @param {Question} question @param {(index: number) => void} onAnswer */
export function drawQuestion({ text, choices }, onAnswer) {
  const buttons = choices.map((choice, index) =>
    element("button", { type: "button", onclick: () => onAnswer(index) }, choice.text),
  );
  return element("div", { className: "quiz" }, element("p", {}, element("strong", {}, text)), ...buttons);
}

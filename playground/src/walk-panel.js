import { element } from "../../src/view/page/script/dom.js";
import { drawCells } from "./cells.js";

/** @type {Record<string, string>} */
const COMPASS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };

/** Whether a move is, say, "up", "north" or "shift north". @param {string} name @param {string} key */
function goesTheWayOf(name, key) {
  return `arrow${name}` === key.toLowerCase() || name.split(" ").includes(COMPASS[key]);
}

/** The *Walk* tab, in which the user makes the moves, by buttons or by keys. */
export class WalkPanel {
  /** @param {() => void} run */
  constructor(run) {
    this.run = run;
    /** By name, since an edit changes a move's place in its list. @type {Move[]} */
    this.path = [];
    /** What is shown. @type {Walk | null} */
    this.walk = null;
    /** Keys that were pressed before the last move's result came, or `null` if it has come. @type {string[] | null} */
    this.waitingKeys = null;
    addEventListener("keydown", (event) => {
      const isTyping = /** @type {Element} */ (event.target).closest("input, select, textarea, #editor");
      const isOurs = (event.key in COMPASS || event.key === "Backspace") && !event.altKey && !event.metaKey;
      if (!this.walk || isTyping || !isOurs) return;
      event.preventDefault();
      this.press(event.key);
    });
  }

  /** @param {string} key */
  press(key) {
    if (this.waitingKeys) this.waitingKeys.push(key);
    else if (key === "Backspace") this.undo();
    else this.make(this.walk?.moves.findIndex((name) => goesTheWayOf(String(name).toLowerCase(), key)) ?? -1);
  }

  /** @param {number} index */
  make(index) {
    if (!this.walk || index < 0) return;
    const { made, moves } = this.walk;
    const namesakes = moves.slice(0, index).filter((name) => name === moves[index]).length;
    this.follow([...this.path.slice(0, made), [moves[index], namesakes]]);
  }

  undo() {
    if (this.walk?.made) this.follow(this.path.slice(0, this.walk.made - 1));
  }

  /** @param {Move[]} path */
  follow(path) {
    this.path = path;
    this.waitingKeys ??= [];
    this.run();
  }

  /** Takes note of what is now shown, and goes on with any keys that waited for it. @param {Walk | null} walk */
  setShown(walk) {
    const keys = (walk && this.waitingKeys) ?? [];
    [this.walk, this.waitingKeys] = [walk, null];
    for (const key of keys) this.press(key);
  }

  /** @param {Walk} walk */
  draw({ made, rows, status, moves }) {
    const choices = moves.map((name, index) =>
      element("button", { type: "button", onclick: () => this.make(index) }, String(name)),
    );
    const undo = element("button", { type: "button", disabled: made === 0, onclick: () => this.undo() }, "Undo");
    const [lost] = this.path[made] ?? [];
    const note = lost === undefined ? "" : ` Your next move, ${lost}, is no longer legal, so the walk stops here.`;
    return [
      element("p", {}, `${status}${note}`),
      element("div", { className: "buttons" }, ...choices, undo),
      element("p", { className: "hint" }, "The arrow keys go north, east, south and west. Backspace undoes a move."),
      ...(rows.length ? [element("div", { className: "cells", ariaHidden: "true" }, drawCells(rows))] : []),
    ];
  }
}

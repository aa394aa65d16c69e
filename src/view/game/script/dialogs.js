// The list of levels, and the help.

import { element, find } from "../../page/script/dom.js";
import { lookItems } from "../../page/script/swatch.js";
import { BUTTON_KEYS } from "./keyboard.js";
import { costInWords, instructionsFor, isBestCost } from "./phrases.js";

/** @param {string} selector */
export function dialog(selector) {
  return /** @type {HTMLDialogElement} */ (find(selector));
}

/** @param {LevelData[]} levels @param {import("./progress.js").Progress} progress @param {(index: number) => void} open */
export function showLevels(levels, progress, open) {
  const item = (/** @type {LevelData} */ level, /** @type {number} */ index) => {
    const { best } = progress.levels[index];
    const result = best === null ? "not solved" : `${isBestCost(level, best) ? "★" : "✓"} ${costInWords(level, best)}`;
    const onclick = () => {
      dialog("#levels").close();
      open(index);
    };
    const className = best === null ? "" : "solved";
    const button = element("button", { type: "button", className, onclick }, level.name, element("small", {}, result));
    if (index === progress.current) button.setAttribute("aria-current", "true");
    return element("li", {}, button);
  };
  find("#levels ol").replaceChildren(...levels.map(item));
  dialog("#levels").showModal();
  find("#levels [aria-current]").focus();
}

/** @param {import("./controls.js").Controls} controls */
export function fillHelp({ level, scheme, moveOptions }) {
  find("#instructions").textContent = instructionsFor(moveOptions);
  find("#legend").replaceChildren(...lookItems(level.pictures.looks));
  const own = level.data.keys;
  const ownRows = own.map(([key, move]) => [move === "action" ? `${key}, space, enter` : key, move]);
  const rows = [...ownRows, ["1 to 9", "the move with that number"]];
  if (scheme !== "steer") rows.push(["space", "pick the next piece"], ["shift + arrow", "pick a piece on that side"]);
  for (const { keys, button } of BUTTON_KEYS) {
    const free = keys.filter((key) => !own.some(([taken]) => taken === key));
    if (free.length) rows.push([free.join(", "), find(button).textContent ?? ""]);
  }
  find("#keys").replaceChildren(...rows.flatMap(([key, does]) => [element("dt", {}, key), element("dd", {}, does)]));
}

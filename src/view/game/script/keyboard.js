import { find } from "../../page/script/dom.js";

/** @type {Map<string, Direction>} */
const DIRECTION_KEYS = new Map([
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["arrowleft", "left"],
  ["arrowright", "right"],
  ["w", "up"],
  ["s", "down"],
  ["a", "left"],
  ["d", "right"],
]);

/** Besides the puzzle's own key, these make a move that is called "action". */
const ACTION_KEYS = [" ", "enter"];

/** Each key presses a button. A puzzle's own keys come first. */
export const BUTTON_KEYS = [
  { keys: ["z", "u", "backspace"], button: "#undo" },
  { keys: ["r"], button: "#restart" },
  { keys: ["h"], button: "#hint" },
  { keys: ["c"], button: "#can-win" },
  { keys: ["l"], button: "#show-levels" },
  { keys: ["?"], button: "#show-help" },
];

/** Does what a key means, and says whether it meant anything. @param {KeyboardEvent} event @param {import("./controls.js").Controls} controls */
export function pressKey(event, controls) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return false;
  const ownKeys = controls.level.data.keys;
  const isOnAButton = event.target instanceof HTMLButtonElement;
  const own =
    ownKeys.find(([own]) => own === event.key) ??
    ownKeys.find(([own, move]) => own === key || (move === "action" && ACTION_KEYS.includes(key) && !isOnAButton));
  const option = own ? controls.options.find(({ move }) => move.name === own[1]) : controls.listed[Number(key) - 1];
  const direction = DIRECTION_KEYS.get(key);
  const button = BUTTON_KEYS.find(({ keys }) => keys.includes(key))?.button;
  const canPick = controls.scheme !== "steer";

  if (option) controls.make(option);
  else if (own) return true;
  else if (direction && canPick && event.shiftKey) controls.pickToward(direction);
  else if (direction) controls.go(direction);
  else if (button) find(button).click();
  else if (key === " " && canPick && !isOnAButton) controls.pickNext(event.shiftKey ? -1 : 1);
  else if (key === "escape" && canPick) controls.pick(null);
  else return false;
  return true;
}

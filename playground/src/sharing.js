import { element } from "../../src/view/page/script/dom.js";
import { pack } from "./format.js";
import { showNotice } from "./notices.js";

/** @param {Puzzle} puzzle */
function describeLink({ code, exercise }) {
  if (exercise !== null)
    return "This link opens the exercise as a student first sees it, without the answer or your edits.";
  if (/#\s*answer\s*:/i.test(code))
    return "This link shows all of your code, with its answer. To hide the answer, load the file with Open…";
  return "This link holds the rules and the board as they are now.";
}

/** An exercise is shared as it was set, since the editor may hold its answer. @param {Puzzle} puzzle @param {Puzzle} first */
export async function showLink(puzzle, first) {
  const shared = puzzle.exercise === null ? puzzle : { ...first, title: puzzle.title };
  const value = new URL(`#puzzle=${await pack(shared)}`, location.href).href;
  const field = element("input", { value, readOnly: true, ariaLabel: "The link" });
  showNotice("link", `${describeLink(shared)} Copy it:`, field);
  /** @type {HTMLInputElement} */ (field).select();
}

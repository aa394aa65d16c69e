// A puzzle as a file that runs as it is, and that the playground can open again.

import { pack, unpack } from "./format.js";

const MAIN =
  'if __name__ == "__main__":\n    from statewise.script import Script\n\n    print(Script(__file__, globals()).summary())';
const EXERCISE_COMMENT = "# The playground needs this line to mark the file: ";
const EXERCISE_LINE = new RegExp(`^${EXERCISE_COMMENT}(\\S*)`, "m");

/** @param {Puzzle} puzzle @param {Puzzle} first What it was before any edit. */
export async function toPython({ title, task, code, board, exercise }, first) {
  const docstring = `${title}\n\n${task}`.trim().replaceAll("\\", "\\\\").replaceAll('"', '\\"');
  const rules = code.replace(MAIN, "").trimEnd();
  const ending = exercise === null ? "" : `\n${EXERCISE_COMMENT}${await pack({ ...first, exercise })}\n`;
  return `"""${docstring}\n"""\n\n${rules}\n\n\nEXAMPLE = ${JSON.stringify(board)}\n\n${MAIN}\n${ending}`;
}

/**
 * A file without the ending that `toPython` adds; and, if it is work on an exercise, that exercise as it was set.
 * @param {string} text
 */
export async function splitPython(text) {
  const packed = EXERCISE_LINE.exec(text)?.[1];
  const code = text.replaceAll("\r\n", "\n").replace(EXERCISE_LINE, "").replace(MAIN, "");
  return {
    code,
    isADownload: text.replaceAll("\r\n", "\n").includes(MAIN),
    asSet: packed === undefined ? null : await unpack(packed),
  };
}

// A puzzle as it is saved in the browser, and as it travels in a link.

const VERSION = 2;
const LONGEST = 1_000_000;

/** @param {unknown} part */
const isText = (part) => typeof part === "string";

/** Whether it is an exercise of version 1. Only running that file can migrate it. @param {Puzzle} puzzle */
export const holdsTeachersFile = ({ exercise }) => isText(exercise);

/** @param {Puzzle} puzzle */
export function encode(puzzle) {
  const { title, task, code, board, exercise } = puzzle;
  return JSON.stringify({ version: holdsTeachersFile(puzzle) ? 1 : VERSION, title, task, code, board, exercise });
}

/** @param {string} text @returns {Puzzle} */
export function decode(text) {
  const { version, title, task, code, board, exercise = null } = JSON.parse(text);
  if (version > VERSION) throw new Error("it was made by a newer playground");
  const isExercise = version === 1 ? isText : isAnswerKey;
  const isWhole = [title, task, code, board].every(isText) && (exercise === null || isExercise(exercise));
  if (![1, VERSION].includes(version) || !isWhole) throw new Error("it is damaged");
  return { title, task, code, board, exercise };
}

/** @param {Record<string, unknown>} key */
function isAnswerKey({ search, like, model, judge, boards }) {
  if (like !== undefined) return isText(search) && isText(like);
  const isRow = (/** @type {unknown} */ row) =>
    Array.isArray(row) && row.length === 3 && isText(row[0]) && isText(row[1]) && Number.isInteger(row[2]);
  return [model, judge].every((part) => part === null || isText(part)) && Array.isArray(boards) && boards.every(isRow);
}

/** The part of a link after `#puzzle=`. @param {Puzzle} puzzle */
export async function pack(puzzle) {
  const packed = new Blob([encode(puzzle)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed What follows `puzzle=`. */
export async function unpack(packed) {
  let text = "";
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const reader = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    for (let part = await reader.read(); !part.done && text.length <= LONGEST; part = await reader.read())
      text += part.value;
  } catch {
    throw new Error("it is damaged, or was cut short");
  }
  if (text.length > LONGEST) throw new Error("it holds more than a megabyte");
  return decode(text);
}

// A puzzle as it is saved in the browser, and as it travels in a link.

export const VERSION = 1;
const LONGEST = 1_000_000;

/** @param {Puzzle} puzzle */
export function encode({ title, task, code, board, exercise }) {
  return JSON.stringify({ version: VERSION, title, task, code, board, exercise });
}

/** @param {string} text @returns {Puzzle} */
export function decode(text) {
  const { version, title, task, code, board, exercise } = JSON.parse(text);
  if (version > VERSION) throw new Error("it was made by a newer playground");
  const isText = [title, task, code, board, exercise ?? ""].every((part) => typeof part === "string");
  if (version !== VERSION || !isText) throw new Error("it is damaged");
  return { title, task, code, board, exercise: exercise ?? null };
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

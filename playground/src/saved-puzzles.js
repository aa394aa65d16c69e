import { decode, encode } from "./format.js";

const PREFIX = "statewise ";

/** Whether a puzzle came from someone else, and has not been run. @param {string} id */
export function isUntrusted(id) {
  return id.startsWith("link ") && localStorage.getItem(`statewise-ran ${id}`) === null;
}

/** @param {string} id */
export function trust(id) {
  if (isUntrusted(id)) localStorage.setItem(`statewise-ran ${id}`, "");
}

/** The bundled puzzles, and the student's edited versions of them. Each has its own key, so that tabs do not overwrite each other's puzzles. */
export class SavedPuzzles {
  /** @param {Record<string, Puzzle>} catalogue @param {(id: string) => void} onChange Called when another tab saves one. */
  constructor(catalogue, onChange) {
    this.catalogue = catalogue;
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length)));
  }

  ids() {
    const saved = Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
    return [...new Set([...Object.keys(this.catalogue), ...saved.filter((id) => !id.startsWith("first ")).sort()])];
  }

  /** It throws if what was saved cannot be read. @param {string} id @returns {Puzzle} */
  get(id) {
    const saved = localStorage.getItem(PREFIX + id) ?? localStorage.getItem(`${PREFIX}first ${id}`);
    if (saved !== null) return decode(saved);
    if (!Object.hasOwn(this.catalogue, id)) throw new Error("there is no such puzzle");
    return this.catalogue[id];
  }

  /** @param {string} id @param {Puzzle} puzzle */
  save(id, puzzle) {
    localStorage.setItem(PREFIX + id, encode(puzzle));
  }

  /** What a puzzle was before any edit. @param {string} id */
  first(id) {
    const saved = localStorage.getItem(`${PREFIX}first ${id}`);
    return saved === null ? this.catalogue[id] : decode(saved);
  }

  /** Adds a puzzle from outside, and returns its id. The same one again keeps its edits. @param {string} kind @param {Puzzle} puzzle */
  add(kind, puzzle) {
    const [text, taken] = [encode(puzzle), this.ids().filter((id) => id.startsWith(`${kind} `))];
    const known = taken.find((id) => localStorage.getItem(`${PREFIX}first ${id}`) === text);
    if (known) return known;
    const id = `${kind} ${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
    for (const key of [`first ${id}`, id]) this.save(key, puzzle);
    return id;
  }
}

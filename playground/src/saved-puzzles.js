import { boardsKey } from "./earlier-boards.js";
import { decode, encode } from "./format.js";
import { storage } from "./storage.js";

const PREFIX = "statewise ";
/** @param {string} id */
const firstKey = (id) => `${PREFIX}first ${id}`;
/** @param {string} id */
const trustKey = (id) => `statewise-ran ${id}`;
/** @param {string} id */
const originKey = (id) => `statewise-origin ${id}`;

/** A hash, by which a link of version 1 is known again after its exercise was migrated. @param {Puzzle} puzzle */
function fingerprint(puzzle) {
  return String([...encode(puzzle)].reduce((hash, char) => (hash * 257 + char.charCodeAt(0)) % (2 ** 44 - 17), 0));
}

/** Whether this puzzle is stored under the key, in any version. @param {string} key @param {Puzzle} puzzle */
function holds(key, puzzle) {
  try {
    return encode(decode(storage.get(key) ?? "")) === encode(puzzle);
  } catch {
    return false;
  }
}

/** Whether a puzzle came from someone else, and has not been run. @param {string} id */
export function isUntrusted(id) {
  return id.startsWith("link ") && storage.get(trustKey(id)) === null;
}

/** @param {string} id */
export function trust(id) {
  if (isUntrusted(id)) storage.set(trustKey(id), "");
}

/** The bundled puzzles, and the student's edited versions of them. Each has its own key, so that tabs do not overwrite each other's puzzles. */
export class SavedPuzzles {
  /** @param {Record<string, Puzzle>} catalogue @param {(id: string) => void} onChange Called when another tab saves or deletes one. */
  constructor(catalogue, onChange) {
    this.catalogue = catalogue;
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length)));
  }

  ids() {
    const saved = storage.keys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
    return [...new Set([...Object.keys(this.catalogue), ...saved.filter((id) => !id.startsWith("first ")).sort()])];
  }

  /** @param {string} id */
  isBundled(id) {
    return Object.hasOwn(this.catalogue, id);
  }

  /** It throws if what was saved cannot be read. @param {string} id @returns {Puzzle} */
  get(id) {
    const saved = storage.get(PREFIX + id) ?? storage.get(firstKey(id));
    if (saved !== null) return decode(saved);
    if (!this.isBundled(id)) throw new Error("there is no such puzzle");
    return this.catalogue[id];
  }

  /** The puzzle's name in the menu. @param {string} id */
  label(id) {
    try {
      return this.get(id).title + (/^(link|file) /.test(id) ? ` (from a ${id.slice(0, 4)})` : "");
    } catch {
      return id;
    }
  }

  /** @param {string} id @param {Puzzle} puzzle */
  save(id, puzzle) {
    storage.set(PREFIX + id, encode(puzzle));
  }

  /** What a puzzle was before any edit. @param {string} id @returns {Puzzle} */
  first(id) {
    const saved = storage.get(firstKey(id));
    if (saved !== null) return decode(saved);
    return this.isBundled(id) ? this.catalogue[id] : this.get(id);
  }

  /**
   * Adds a puzzle from outside, and returns its id. The same one again keeps its edits.
   * @param {string} kind
   * @param {Puzzle} first
   * @param {Puzzle} [edited] Work that was done on it elsewhere. It never replaces other work.
   */
  add(kind, first, edited) {
    const isSame = (/** @type {string} */ id) =>
      (holds(firstKey(id), first) || storage.get(originKey(id)) === fingerprint(first)) &&
      (!edited || holds(PREFIX + id, edited));
    const known = this.ids().find((id) => id.startsWith(`${kind} `) && isSame(id));
    if (known) return known;
    const id = `${kind} ${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
    storage.set(firstKey(id), encode(first));
    this.save(id, edited ?? first);
    return id;
  }

  /** Saves a puzzle as it is now under another id, and returns that. @param {string} id */
  keepCopy(id) {
    const edited = this.get(id);
    const kind = /^(link|file) /.exec(id)?.[1] ?? "copy";
    const copy = this.add(kind, this.first(id), { ...edited, title: `${edited.title}, with your edits` });
    if (!isUntrusted(id)) trust(copy);
    return copy;
  }

  /** Work on a bundled exercise is marked by today's key, whichever it was saved with. @param {string} id */
  renewAnswerKey(id) {
    if (!this.isBundled(id)) return;
    const renewed = { ...this.get(id), exercise: this.catalogue[id].exercise };
    if (encode(renewed) !== encode(this.get(id))) this.save(id, renewed);
  }

  /** Puts a handout and its answer key in place of the teacher's file. Edits stay. @param {string} id @param {Puzzle} handout */
  migrate(id, { code, exercise }) {
    const [first, edited] = [this.first(id), this.get(id)];
    storage.set(originKey(id), fingerprint(first));
    storage.set(firstKey(id), encode({ ...first, code, exercise }));
    this.save(id, { ...edited, exercise });
  }

  /** A bundled puzzle stays, as it first was. It returns a function that undoes the deletion. @param {string} id */
  delete(id) {
    const keys = [boardsKey(id), firstKey(id), trustKey(id), originKey(id), PREFIX + id];
    const values = keys.map(storage.get);
    keys.forEach(storage.remove);
    return () => {
      for (const [index, value] of values.entries()) if (value !== null) storage.set(keys[index], value);
    };
  }
}

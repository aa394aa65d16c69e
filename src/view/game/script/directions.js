// Reading a direction in the name of a move.

/** @type {[Direction, words: string[], letters: string][]} */
const SPELLINGS = [
  ["up", ["up", "north", "upward", "upwards", "^", "↑"], "un"],
  ["down", ["down", "south", "downward", "downwards", "↓"], "dsv"],
  ["left", ["left", "west", "<", "←"], "lw"],
  ["right", ["right", "east", ">", "→"], "re"],
];

/** After these, a direction is not the way that anything goes. */
const OTHER_MOTIONS = ["turn", "rotate", "spin", "pivot", "back", "pick"];

/** `PushUp`, `push_up` and `Push(Up)` all give "push" and "up". @param {string} name @returns {string[]} */
function wordsOf(name) {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-=]>|<[-=]/g, " ");
  return spaced.toLowerCase().match(/\p{L}+|[<>^←↑→↓]/gu) ?? [];
}

/** @param {string} name */
export function isOtherMotion(name) {
  return wordsOf(name).some((word) => OTHER_MOTIONS.includes(word));
}

/** The one direction that a name spells out. @param {string} name */
export function directionInWords(name) {
  const found = SPELLINGS.filter(([, words]) => wordsOf(name).some((word) => words.includes(word)));
  return found.length === 1 && !isOtherMotion(name) ? found[0][0] : null;
}

/** The direction of a name that is one letter. This is a guess: W may be west, or the key for up. @param {string} name */
export function directionInLetter(name) {
  const letter = name.replace(/['"]/g, "").toLowerCase();
  return SPELLINGS.find(([, , letters]) => letter.length === 1 && letters.includes(letter))?.[0] ?? null;
}

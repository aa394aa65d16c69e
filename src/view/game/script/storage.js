// The browser's storage, which may be full or forbidden, and may hold anything.

export const PREFIX = "statewise-game:";

/** What is stored under a key in this version of the format, or else `null`. @param {string} key @param {number} version */
export function readStored(key, version) {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "null");
    return stored?.version === version ? stored : null;
  } catch {
    return null;
  }
}

/** @param {string} key @param {object} value */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Progress then lasts only until the page is closed.
  }
}

export function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** @param {unknown} best */
export const checkedCost = (best) => (typeof best === "number" && best >= 0 ? best : null);

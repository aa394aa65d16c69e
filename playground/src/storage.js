// The browser's storage. What does not fit is kept in memory, and is saved as soon as there is room.

import { hideNotices, showNotice } from "./notices.js";

/** @type {Map<string, string>} */
const unsaved = new Map();

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

function saveWhatFits() {
  try {
    for (const [key, value] of unsaved) {
      localStorage.setItem(key, value);
      unsaved.delete(key);
    }
    hideNotices("storage");
  } catch {
    showNotice(
      "storage",
      "The browser's storage is full, so your latest work will be lost when you close this page. " +
        "Press Download .py to keep it, or delete a puzzle to make room.",
    );
  }
}

export const storage = {
  keys: () => [...new Set([...Object.keys(localStorage), ...unsaved.keys()])],

  /** @param {string} key */
  get: (key) => unsaved.get(key) ?? localStorage.getItem(key),

  /** @param {string} key @param {string} value */
  set(key, value) {
    unsaved.set(key, value);
    saveWhatFits();
  },

  /** @param {string} key */
  remove(key) {
    unsaved.delete(key);
    localStorage.removeItem(key);
    saveWhatFits();
  },
};

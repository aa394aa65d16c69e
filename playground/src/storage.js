// The browser's storage. What does not fit is kept in memory, and is saved as soon as there is room.

import { hideNotices, showNotice } from "./notices.js";

const FULL =
  "The browser's storage is full, so your latest work will be lost when you close this page. " +
  "Press Download .py to keep it, or delete a puzzle to make room.";
const BLOCKED =
  "The browser blocks this page's storage, so your work will be lost when you close the page. " +
  "Press Download .py to keep it.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** It is `null` if the browser blocks it. */
const lasting = (() => {
  try {
    localStorage.getItem("");
    return localStorage;
  } catch {
    showNotice("storage", BLOCKED);
    return null;
  }
})();

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

function saveWhatFits() {
  if (!lasting) return;
  try {
    for (const [key, value] of unsaved) {
      lasting.setItem(key, value);
      unsaved.delete(key);
    }
    hideNotices("storage");
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    showNotice("storage", isFull ? FULL : BLOCKED);
  }
}

export const storage = {
  keys: () => [...new Set([...Object.keys(lasting ?? {}), ...unsaved.keys()])],

  /** @param {string} key */
  get: (key) => unsaved.get(key) ?? lasting?.getItem(key) ?? null,

  /** @param {string} key @param {string} value */
  set(key, value) {
    unsaved.set(key, value);
    saveWhatFits();
  },

  /** @param {string} key */
  remove(key) {
    unsaved.delete(key);
    lasting?.removeItem(key);
    saveWhatFits();
  },
};

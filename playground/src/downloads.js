import { element } from "../../src/view/page/script/dom.js";

/** Saves a file that is named after a puzzle, and returns the name. @param {string} title @param {string} ending @param {string} text */
export function download(title, ending, text) {
  const words = title.toLowerCase().replace(/[^a-z0-9]+/g, "_");
  const name = (words.replace(/^[\d_]+|_$/g, "") || "puzzle") + ending;
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

// The lines above the editor. Each has a topic, so that it can be taken away when it stops being true.

import { element, find } from "../../src/view/page/script/dom.js";

/** @typedef {"error" | "trust" | "storage" | "link" | "change"} Topic */

/** @param {Topic} topic @param {...(string | Node)} parts */
export function showNotice(topic, ...parts) {
  const notice = element("p", { className: topic }, ...parts);
  const old = find(`#message .${topic}`);
  if (!old) find("#message").append(notice);
  // A screen reader would read the same words again.
  else if (parts.length > 1 || old.textContent !== notice.textContent) old.replaceWith(notice);
}

/** @param {...Topic} topics */
export function hideNotices(...topics) {
  for (const topic of topics) find(`#message .${topic}`)?.remove();
}

/** @param {string} what @param {() => unknown} work */
export async function showErrorsOf(what, work) {
  try {
    await work();
  } catch (error) {
    showNotice("error", `${what}: ${/** @type {Error} */ (error).message.replace(/\.$/, "")}.`);
  }
}

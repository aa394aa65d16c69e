// Whole pages, from templates that were made before any rules had run. So the rules can add no code to them.

const DATA = /(<script id="data"[^>]*>)([^<]*)/;
/** The title of the game's template, as `session.py` gives it. */
const TITLE = "TITLE_OF_THE_GAME";

/** @param {string} template @param {string} data */
export function withData(template, data) {
  return template.replace(DATA, (_, tag) => tag + String(data).replace(/[^A-Za-z0-9+/=]/g, ""));
}

/** @param {string} template @param {string} game A page, of which only the data is used. @param {string} title */
export function gamePage(template, game, title) {
  const escaped = title.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  const titled = template.replaceAll(TITLE, () => escaped);
  return withData(titled, DATA.exec(game)?.[2] ?? "");
}

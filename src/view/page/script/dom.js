/** @param {string} selector @param {ParentNode} [within] */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} selector */
export function control(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

/** Text goes in as text, never as markup. @param {string} tag @param {object} properties @param {...(string | Node)} children */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(string | Node)} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {Map<string, string>} */
const colours = new Map();

/** One of the theme's colours. @param {string} name */
export function colour(name) {
  const root = document.documentElement;
  const key = `${root.className} ${name}`;
  const value = colours.get(key) ?? getComputedStyle(root).getPropertyValue(`--${name}`).trim();
  colours.set(key, value);
  return value;
}

/** Sizes a canvas in CSS pixels, and sharply. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function contextOf(canvas, width, height, sharpness = devicePixelRatio) {
  [canvas.width, canvas.height] = [Math.ceil(width * sharpness), Math.ceil(height * sharpness)];
  [canvas.style.width, canvas.style.height] = [`${width}px`, `${height}px`];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(sharpness, sharpness);
  return context;
}

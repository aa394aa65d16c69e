import { colour } from "./dom.js";

/** Roles from the bottom up, each with its inset and its corner radius as parts of a cell. @type {Record<string, [number, number]>} */
const SHAPES = {
  floor: [0, 0],
  terrain: [0, 0],
  wall: [0, 0],
  goal: [0.14, 0.36],
  done: [0.06, 0.12],
  item: [0.16, 0.34],
  block: [0.06, 0.12],
  agent: [0.08, 0.42],
};
const LAYERS = Object.keys(SHAPES);

/** The smallest cell, in pixels, that has room for a label. */
export const SMALLEST_FOR_LABELS = 13;
/** The smallest cell, in pixels, in which a sprite is drawn. */
export const SMALLEST_SPRITE = 5;

/** @param {Look} look */
export function isGround({ role }) {
  return role === "floor" || role === "terrain" || role === "wall";
}

/** @param {Look} look */
function isSolid({ role }) {
  return role === "block" || role === "agent";
}

/** Marks from the bottom up: by their side of the route, their depth and their role. @param {Look[]} looks @param {Mark[]} marks */
export function bottomUp(looks, marks) {
  const rank = (/** @type {Mark} */ mark) => LAYERS.indexOf(looks[mark[4]].role);
  return marks.toSorted((a, b) => a[5] - b[5] || a[6] - b[6] || rank(a) - rank(b));
}

/** The board's own marks and a state's, from the bottom up. @param {import("./state-table.js").StateTable} stateTable @param {Mark[]} fixedMarks @param {number} state */
export function layered(stateTable, fixedMarks, state) {
  return bottomUp(stateTable.looks, fixedMarks.concat(stateTable.marksOf(state)));
}

/** The cells of the board whose look passes `test`. @param {Pictures} pictures @param {(look: Look) => boolean} test @returns {Mark[]} */
export function fixedMarksOf({ board, looks }, test) {
  if (!board) return [];
  const [columns, passes] = [Math.ceil(board.width / board.scale), looks.map(test)];
  /** @type {Mark[]} */
  const marks = [];
  board.cells.forEach((look, at) => {
    if (!passes[look]) return;
    const [row, col] = [Math.floor(at / columns) * board.scale, (at % columns) * board.scale];
    marks.push([row, col, 1, 1, look, Number(isSolid(looks[look])), 0]);
  });
  return marks;
}

/** @param {CanvasRenderingContext2D} context @param {string} text @param {Point} at @param {number} size @param {string} ink */
export function write(context, text, [x, y], size, ink, widest = Number.MAX_VALUE) {
  Object.assign(context, {
    font: `600 ${size}px system-ui, sans-serif`,
    fillStyle: colour(ink),
    textAlign: "center",
    textBaseline: "middle",
  });
  context.fillText(text, x, y + size * 0.06, Math.min(widest, 1e5));
}

/** @type {Map<Sprite, OffscreenCanvas>} */
const spriteImages = new Map();

/** @param {CanvasRenderingContext2D} context @param {Sprite} sprite @param {number[]} mark Its row, column, height and width. @param {Point} cell A cell's size. */
function drawSprite(context, sprite, [row, col, height, width], [across, down]) {
  let image = spriteImages.get(sprite);
  if (!image) {
    image = new OffscreenCanvas(sprite.width, sprite.height);
    image.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(sprite.bytes), sprite.width), 0, 0);
    spriteImages.set(sprite, image);
  }
  // Edges on whole pixels leave no gap between neighbours.
  const [left, right] = [col, col + width].map((x) => Math.round(x * across));
  const [top, bottom] = [row, row + height].map((y) => Math.round(y * down));
  context.save();
  context.imageSmoothingEnabled = false;
  context.drawImage(image, left, top, right - left, bottom - top);
  context.restore();
}

/** @param {CanvasRenderingContext2D} context @param {Look} look @param {number[]} mark Its row, column, height and width. @param {Point} cell A cell's size. */
export function drawLook(context, look, [row, col, height, width], [across, down], isFilled = true) {
  const side = Math.min(across, down);
  if (look.sprite && side >= SMALLEST_SPRITE) {
    drawSprite(context, look.sprite, [row, col, height, width], [across, down]);
    return;
  }
  // On a huge board, the agent and the goal are drawn larger than a cell.
  const growth = look.role === "agent" || look.role === "goal" ? Math.max(0, 11 - side) / 2 : 0;
  const [inset, radius] = [SHAPES[look.role][0] * side - growth, SHAPES[look.role][1] * side + growth];
  context.beginPath();
  context.roundRect(
    col * across + inset,
    row * down + inset,
    width * across - 2 * inset,
    height * down - 2 * inset,
    radius,
  );
  Object.assign(context, {
    fillStyle: colour(look.role),
    strokeStyle: colour(look.role),
    lineWidth: Math.max(2, side * 0.09),
  });
  if (look.role === "goal") context.stroke();
  else if (isFilled) context.fill();
  if (side < SMALLEST_FOR_LABELS || look.role === "wall" || (look.role === "floor" && !/\d/.test(look.label))) return;
  const ink = look.role === "goal" ? "goal" : isSolid(look) ? "on-solid" : "ink";
  write(
    context,
    look.label,
    [(col + width / 2) * across, (row + height / 2) * down],
    Math.max(10, side * 0.48),
    ink,
    width * across * 0.8,
  );
}

import { colour } from "./dom.js";
import { drawLook, fixedMarksOf, isGround } from "./paint.js";

/** @param {string} name */
export function rgb(name) {
  return [1, 3, 5].map((at) => Number.parseInt(colour(name).slice(at, at + 2), 16));
}

/** The floor, the walls and the terrain of a board. */
export class Ground {
  /** @param {Pictures} pictures @param {BoardData} board */
  constructor(pictures, board) {
    this.looks = pictures.looks;
    this.board = board;
    this.sprites = fixedMarksOf(pictures, (look) => isGround(look) && look.sprite !== null);
    /** A pixel for each cell, to be stretched over the canvas. */
    this.layer = new OffscreenCanvas(
      Math.ceil(board.width / board.scale) || 1,
      Math.ceil(board.height / board.scale) || 1,
    );
    this.pixels = new ImageData(this.layer.width, this.layer.height);
  }

  /** @param {CanvasRenderingContext2D} context @param {Point} cell A cell's size. @param {boolean} hasSprites Whether cells are large enough for sprites. */
  draw(context, cell, hasSprites) {
    const { looks, board } = this;
    const colours = looks.map((look) => rgb(isGround(look) && !(hasSprites && look.sprite) ? look.role : "floor"));
    const bytes = this.pixels.data.fill(255);
    for (let at = 0; at < board.cells.length; at++)
      for (let part = 0; part < 3; part++) bytes[at * 4 + part] = colours[board.cells[at]][part];
    this.drawPixels(context, cell);
    for (const mark of hasSprites ? this.sprites : []) drawLook(context, looks[mark[4]], mark, cell);
  }

  /** Stretches `pixels` over the board. @param {CanvasRenderingContext2D} context @param {Point} cell */
  drawPixels(context, cell) {
    const { layer, board } = this;
    layer.getContext("2d")?.putImageData(this.pixels, 0, 0);
    context.imageSmoothingEnabled = cell[0] * board.scale < 1;
    context.drawImage(layer, 0, 0, layer.width * board.scale * cell[0], layer.height * board.scale * cell[1]);
  }

  /** The lines between cells. @param {CanvasRenderingContext2D} context @param {Point} cell */
  drawLines(context, [across, down]) {
    const { height, width } = this.board;
    context.fillStyle = "#8884";
    for (let row = 1; row < height; row++) context.fillRect(0, row * down, width * across, 1);
    for (let col = 1; col < width; col++) context.fillRect(col * across, 0, 1, height * down);
  }
}

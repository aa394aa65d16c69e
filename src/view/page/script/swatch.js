import { colour, contextOf, element } from "./dom.js";
import { drawLook } from "./paint.js";

export const SWATCH = 18;

/** @param {string} name @param {string} ground @param {(context: CanvasRenderingContext2D) => void} [draw] */
export function legendItem(name, ground, draw) {
  const canvas = document.createElement("canvas");
  const context = contextOf(canvas, SWATCH, SWATCH);
  context.fillStyle = colour(ground);
  context.fillRect(0, 0, SWATCH, SWATCH);
  draw?.(context);
  return element("li", {}, canvas, name);
}

/** An item of a legend for each name and role among `looks`. @param {Look[]} looks */
export function lookItems(looks) {
  return [...new Map(looks.map((look) => [`${look.role} ${look.name}`, look])).values()].map((look) =>
    legendItem(look.name, "floor", (context) => drawLook(context, look, [0, 0, 1, 1], [SWATCH, SWATCH])),
  );
}

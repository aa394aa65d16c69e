import { nearestDirection, offsetBetween } from "./geometry.js";

/** A pointer that goes this many pixels has swiped or dragged, and not tapped. */
const SHORTEST_SWIPE = 14;

/** Follows one press of a finger or a mouse to its end: a tap, a swipe or a drag. @param {PointerEvent} press @param {import("./board.js").GameBoard} board @param {import("./controls.js").Controls} controls */
export function followPointer(press, board, controls) {
  const [row, col] = board.placeOf(press).map(Math.round);
  const piece = controls.scheme === "steer" ? undefined : controls.pieceAt([row, col]);
  const pixelsTo = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    offsetBetween([press.clientY, press.clientX], [clientY, clientX]);
  const cellsTo = (/** @type {PointerEvent} */ event) =>
    /** @type {Offset} */ (pixelsTo(event).map((pixels) => pixels / board.side));
  let hasMoved = false;

  /** @param {PointerEvent} event */
  const move = (event) => {
    hasMoved ||= Math.hypot(...pixelsTo(event)) >= SHORTEST_SWIPE;
    if (!hasMoved || !piece) return;
    if (controls.picked !== piece) controls.pick(piece);
    if (controls.scheme !== "pick") return;
    board.overlay.outlines = [];
    board.show(controls.dragged(cellsTo(event)));
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    move(event);
    if (!hasMoved) controls.tap([row, col]);
    else if (piece && controls.scheme === "pick") controls.drop(cellsTo(event));
    else if (piece) controls.swipePicked(nearestDirection(pixelsTo(event)));
    else controls.go(nearestDirection(pixelsTo(event)));
  };

  const listening = new AbortController();
  /** @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(event: PointerEvent) => void} handle */
  const listen = (type, handle) => {
    const listener = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== press.pointerId) return;
      if (type !== "pointermove") listening.abort();
      handle(event);
    };
    addEventListener(type, listener, { signal: listening.signal });
  };
  listen("pointermove", move);
  listen("pointerup", release);
  listen("pointercancel", () => controls.drop([0, 0]));
}

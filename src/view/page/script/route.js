import { colour } from "./dom.js";
import { MARKINGS } from "./markings.js";

/** Past this many moves, a line would hide the board, and be slow to draw. */
const LONGEST_LINE = 5000;
/** Where the board shows what was visited, the line need only show the way that the agent is going. */
const LONGEST_TAIL = 20;

/** @typedef {import("./state-table.js").StateTable} Table */

/** The points, in cells, through which a route's line is drawn. @param {Table} stateTable @param {RouteState[]} route */
function pointsOf(stateTable, route) {
  // Where pieces move, the earlier moves were made on other boards.
  const moves = !stateTable.isCellAState ? 1 : stateTable.board?.visitedLook === null ? LONGEST_LINE : LONGEST_TAIL;
  return route
    .slice(-moves - 1)
    .flatMap(({ state, via }, index) => [
      ...(index > 0 ? via : []).map(([row, col]) => [col + 0.5, row + 0.5]),
      ...stateTable.agentMiddle(state),
    ]);
}

/** @param {CanvasRenderingContext2D} context @param {Table} stateTable @param {RouteState[]} route @param {Point} cell A cell's size. @param {import("./markings.js").Marking} marking @param {number} thickness As a part of a cell. */
export function drawRoute(context, stateTable, route, [across, down], marking, thickness) {
  const [steps, jumps] = [new Path2D(), new Path2D()];
  const points = pointsOf(stateTable, route);
  points.slice(1).forEach(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const line = Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) <= 1 ? steps : jumps;
    line.moveTo(fromX * across, fromY * down);
    line.lineTo(x * across, y * down);
  });
  const lineWidth = Math.max(25, Math.min(across, down)) * thickness;
  Object.assign(context, { strokeStyle: colour(marking.colour), lineWidth, lineCap: "round" });
  context.stroke(steps);
  // A jump is dotted: the agent went some way that the pictures do not show.
  context.setLineDash([0, 2 * lineWidth]);
  context.stroke(jumps);
  context.setLineDash([]);
}

/** Outlines each piece that a route's last move moved, and dashes where it was. @param {CanvasRenderingContext2D} context @param {Table} stateTable @param {RouteState[]} route @param {Point} cell A cell's size. */
export function outlineLastMove(context, stateTable, route, [across, down]) {
  if (route.length < 2) return;
  const [before, after] = route.slice(-2).map(({ state }) => stateTable.marksOf(state));
  const only = (/** @type {Mark[]} */ these, /** @type {Mark[]} */ others) => {
    const unmoved = new Set(others);
    return these.filter((mark) => stateTable.isPiece(mark) && !unmoved.has(mark));
  };
  const line = Math.max(2, Math.min(across, down) * 0.05);
  /** @param {Mark[]} marks @param {number[]} dashes */
  const outline = (marks, dashes) => {
    context.setLineDash(dashes);
    for (const [row, col, height, width] of marks)
      context.strokeRect(col * across + line, row * down + line, width * across - 2 * line, height * down - 2 * line);
  };
  Object.assign(context, { strokeStyle: colour(MARKINGS.moved.colour), lineWidth: line / 2, lineCap: "butt" });
  outline(only(before, after), [2 * line, 2 * line]);
  context.lineWidth = 1.5 * line;
  outline(only(after, before), []);
}

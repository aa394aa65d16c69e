import { colour, find } from "./dom.js";
import { drawCross, drawRing, MARKINGS, OPACITY_OVER_SPRITES } from "./markings.js";
import { drawLook } from "./paint.js";
import { Fate } from "./recording.js";
import { legendItem, lookItems, SWATCH } from "./swatch.js";

const LOST_FATES = [Fate.DEAD_END, Fate.CUT_OFF, Fate.OUT_OF_BOUNDS, Fate.DROPPED, Fate.OUTDONE];

/** @param {import("./markings.js").Marking} marking @param {Look | undefined} floor The sprite that shows through shading. */
function markingItem({ name, shape, colour: ink, opacity = 1 }, floor) {
  return legendItem(name, "floor", (context) => {
    if (shape === "cross") return drawCross(context, [0, 0], SWATCH * 2.3);
    if (shape === "ring") return drawRing(context, [SWATCH / 2, SWATCH / 2], 7);
    Object.assign(context, { strokeStyle: colour(ink), fillStyle: colour(ink), lineWidth: 3 });
    if (shape !== "fill") return context.stroke(new Path2D(shape === "line" ? "M0 9H18" : "M2 2H16V16H2z"));
    if (floor) drawLook(context, floor, [0, 0, 1, 1], [SWATCH, SWATCH]);
    context.globalAlpha = opacity * (floor ? OPACITY_OVER_SPRITES : 1);
    context.fillRect(0, 0, SWATCH, SWATCH);
  });
}

/** Whether the views that are shown can draw each marking. @param {import("./state-table.js").StateTable} stateTable @param {RunData[]} runs @param {string} show @returns {Record<keyof MARKINGS, boolean>} */
function whatIsDrawn(stateTable, runs, show) {
  const [hasBoard, hasGraph] = [show !== "graph", show !== "board"];
  const marksCells = hasBoard && stateTable.isCellAState;
  const searches = marksCells || hasGraph ? runs.flatMap(({ search }) => search ?? []) : [];
  const hasFrontier = searches.some(({ hidesFrontier }) => !hidesFrontier);
  const hasTwoHalves = searches.some(({ isBackward }) => isBackward.includes(1));
  return {
    current: hasGraph,
    goal: hasGraph && stateTable.goals.size > 0,
    route: hasGraph || stateTable.places.some((place) => place.length > 0),
    moved: hasBoard && !stateTable.isCellAState && stateTable.hasChangingPieces(),
    walked: marksCells && stateTable.board?.visitedLook === null && runs.some(({ search }) => !search),
    expanded: searches.length > 0,
    frontier: hasFrontier,
    expandedBehind: hasTwoHalves,
    frontierBehind: hasTwoHalves,
    meeting: hasTwoHalves,
    best: searches.some(({ operations }) => operations.some((step) => Object(step).kind === "record")),
    lost: searches.some(({ fate, dropped }) => dropped.length || LOST_FATES.some((lost) => fate.includes(lost))),
    tree: hasGraph && hasFrontier,
    toPick: hasGraph && hasFrontier,
  };
}

/** @param {import("./state-table.js").StateTable} stateTable @param {PageData} data @param {string} show */
export function drawLegend(stateTable, { runs, graph }, show) {
  /** @type {Record<string, boolean>} */
  const isDrawn = whatIsDrawn(stateTable, runs, show);
  const floor = stateTable.looks.find(({ role, sprite }) => show === "board" && role === "floor" && sprite);
  find("#legend").replaceChildren(
    ...Object.entries(MARKINGS).flatMap(([key, marking]) => (isDrawn[key] ? markingItem(marking, floor) : [])),
    ...(show !== "graph" || graph.cell ? lookItems(stateTable.looks) : []),
  );
}

import { colour, find } from "./dom.js";
import { drawCross, drawRing } from "./paint.js";
import { Fate } from "./recording.js";
import { legendItem, lookItems, SWATCH } from "./swatch.js";

/** @param {string} name @param {string} ink @param {string} path */
function lineItem(name, ink, path) {
  return legendItem(name, "card", (context) => {
    Object.assign(context, { strokeStyle: colour(ink), lineWidth: 3 });
    context.stroke(new Path2D(path));
  });
}

/** @param {import("./state-table.js").StateTable} stateTable @param {RunData[]} runs */
export function drawLegend(stateTable, runs) {
  const [FRAME, ACROSS] = ["M2 2H16V16H2z", "M0 9H18"];
  const items = lookItems(stateTable.looks);
  const searches = runs.flatMap(({ search }) => search ?? []);
  if (!stateTable.board)
    items.push(legendItem("current", "agent"), lineItem("goal", "goal", FRAME), lineItem("search tree", "ink", ACROSS));
  items.push(lineItem("route", "agent", ACROSS));
  if (stateTable.hasMovingPieces()) items.push(lineItem("just moved", "agent", FRAME));
  if (searches.length) items.push(legendItem("expanded", "expanded"));
  if (searches.some(({ hidesFrontier }) => !hidesFrontier)) items.push(lineItem("frontier", "frontier", FRAME));
  if (searches.some(({ isBackward }) => isBackward.includes(1)))
    items.push(
      legendItem("expanded from the goal", "backward"),
      lineItem("its frontier", "behind", FRAME),
      legendItem("where the halves meet", "card", (context) => drawRing(context, [SWATCH / 2, SWATCH / 2], 7)),
    );
  if (searches.some(({ operations }) => operations.some((step) => typeof step === "object" && step.kind === "record")))
    items.push(lineItem("best plan so far", "goal", ACROSS));
  if (
    searches.some(
      ({ fate, dropped }) =>
        dropped.length || [Fate.DEAD_END, Fate.CUT_OFF, Fate.DROPPED, Fate.OUTDONE].some((lost) => fate.includes(lost)),
    )
  ) {
    items.push(
      legendItem("cut off, dropped or a dead end", "card", (context) => drawCross(context, [0, 0], SWATCH * 2.3)),
    );
  }
  find("#legend").replaceChildren(...items);
}

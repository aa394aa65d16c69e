import { colour, contextOf } from "./dom.js";
import { Ground, rgb } from "./ground.js";
import { drawCross, drawRing, EXPANDED, FRONTIER, MARKINGS, OPACITY_OVER_SPRITES } from "./markings.js";
import { drawLook, fixedMarksOf, isGround, layered, SMALLEST_FOR_LABELS, SMALLEST_SPRITE, write } from "./paint.js";
import { drawRoute, outlineLastMove } from "./route.js";
import { isLost } from "./snapshot.js";
import { short } from "./words.js";

/** The smallest cell, in pixels, that has room for numbers. */
const SMALLEST_FOR_NUMBERS = 20;
/** No board is drawn thinner than this. */
const THINNEST = 24;

/** A frame on a canvas: the board, what the search has touched, the route and the state. */
export class BoardView {
  /** @param {HTMLCanvasElement} canvas @param {import("./state-table.js").StateTable} stateTable @param {BoardData} board @param {(cell: Cell) => void} onPick */
  constructor(canvas, stateTable, board, onPick) {
    this.canvas = canvas;
    this.stateTable = stateTable;
    this.board = board;
    /** @type {Point} */
    this.cell = [1, 1];
    /** The room on the top and the left, for the numbers of columns and rows. */
    this.margin = 0;
    this.fixedMarks = fixedMarksOf(stateTable, (look) => !isGround(look));
    this.ground = new Ground(stateTable, board);
    canvas.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [col, row] = [clientX - left, clientY - top].map((offset, axis) =>
        Math.floor((offset - this.margin) / this.cell[axis]),
      );
      if (row >= 0 && col >= 0 && row < board.height && col < board.width) onPick([row, col]);
    });
  }

  /** @param {Frame} frame @param {number} state @param {RouteState[]} route The way to `state`, if it is known. @param {Settings} settings */
  draw(frame, state, route, settings) {
    const { stateTable } = this;
    const context = this.resize();
    const [across, down] = this.cell;
    const isLegible = Math.min(across, down) >= SMALLEST_FOR_LABELS;
    const hasSprites = Math.min(across, down) >= SMALLEST_SPRITE;
    this.ground.draw(context, this.cell, hasSprites);
    const marks = layered(stateTable, this.fixedMarks, state);
    // A state may lay other ground on a cell, which is shaded as the rest is.
    const isPlainGround = (/** @type {Look} */ look) => isGround(look) && !look.sprite;
    const newGround = marks.filter((mark) => isPlainGround(stateTable.looks[mark[4]]));
    for (const mark of newGround) drawLook(context, stateTable.looks[mark[4]], mark, this.cell);
    const snapshot = stateTable.isCellAState ? frame.snapshot : null;
    if (stateTable.isCellAState) this.drawShading(context, frame, isLegible, hasSprites);
    if (isLegible) this.ground.drawLines(context, this.cell);
    if (isLegible && snapshot && !frame.isWalk) this.drawFrontier(context, snapshot);

    const hasNumbers = across >= SMALLEST_FOR_NUMBERS && settings.numbers !== "" && snapshot !== null;
    const labelled = isLegible && !hasNumbers ? fixedMarksOf(stateTable, isPlainGround) : [];
    const covered = new Set(newGround.map(([row, col]) => `${row} ${col}`));
    for (const mark of [...labelled.filter(([row, col]) => !covered.has(`${row} ${col}`)), ...newGround])
      drawLook(context, stateTable.looks[mark[4]], mark, this.cell, false);
    const things = marks.filter((mark) => !isPlainGround(stateTable.looks[mark[4]]));
    for (const mark of things) if (!mark[5]) drawLook(context, stateTable.looks[mark[4]], mark, this.cell);
    if (snapshot && !frame.isWalk)
      drawRoute(context, stateTable, snapshot.recording.routeTo(snapshot.best), this.cell, MARKINGS.best, 0.2);
    drawRoute(context, stateTable, route, this.cell, MARKINGS.route, 0.08);
    for (const mark of things) if (mark[5]) drawLook(context, stateTable.looks[mark[4]], mark, this.cell);
    if (!stateTable.isCellAState) outlineLastMove(context, stateTable, route, this.cell);
    if (snapshot?.meeting) this.drawMeeting(context, snapshot.recording.state[snapshot.meeting.ahead]);
    if (hasNumbers) this.drawNumbers(context, snapshot, settings.numbers);
    this.drawPick(context, settings.picked);
  }

  /** Fits the canvas to its room, and numbers the rows and columns if they are large enough. */
  resize() {
    const { width, height } = this.board;
    const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (this.canvas.parentElement);
    const fit = (/** @type {number} */ margin) =>
      Math.min((clientWidth - margin) / width, (clientHeight - margin) / height);
    this.margin = fit(SMALLEST_FOR_NUMBERS) >= SMALLEST_FOR_NUMBERS - 3 ? SMALLEST_FOR_NUMBERS : 0;
    const side = fit(this.margin) > 8 ? Math.floor(fit(this.margin)) : fit(0);
    this.cell = [Math.max(side, THINNEST / width), Math.max(side, THINNEST / height)];
    const context = contextOf(this.canvas, width * this.cell[0] + this.margin, height * this.cell[1] + this.margin);
    context.translate(this.margin, this.margin);
    const stride = width > 10 && side < 22 ? 2 : 1;
    for (let col = 0; col < width && this.margin; col += stride)
      write(context, String(col), [(col + 0.5) * side, -SMALLEST_FOR_NUMBERS / 2], 12, "quiet");
    for (let row = 0; row < height && this.margin; row++)
      write(context, String(row), [-SMALLEST_FOR_NUMBERS / 2, (row + 0.5) * side], 12, "quiet");
    return context;
  }

  /** Shades the cells that were expanded or walked on, and the frontier if cells are too small for frames. @param {CanvasRenderingContext2D} context @param {Frame} frame @param {boolean} isLegible @param {boolean} hasSprites */
  drawShading(context, { snapshot, route }, isLegible, hasSprites) {
    const { stateTable, board } = this;
    const fullOpacity = 255 * (hasSprites && this.ground.sprites.length > 0 ? OPACITY_OVER_SPRITES : 1);
    const bytes = this.ground.pixels.data.fill(0);
    /** @param {number} at @param {number[]} tint @param {number} share */
    const paint = (at, tint, share) => {
      for (let part = 0; part < 3; part++) bytes[at * 4 + part] = tint[part];
      bytes[at * 4 + 3] = fullOpacity * share;
    };
    /** @param {number} state @param {number[]} tint @param {number} share */
    const paintAgent = (state, tint, share) =>
      stateTable.forEachAgentCell(state, (row, col) =>
        paint(Math.floor(row / board.scale) * this.ground.layer.width + Math.floor(col / board.scale), tint, share),
      );

    if (snapshot) {
      const { state, data } = snapshot.recording;
      const [done, waiting] = [EXPANDED, FRONTIER].map((halves) => halves.map((marking) => rgb(marking.colour)));
      for (const entry of snapshot.known)
        if (["expanded", "put off"].includes(snapshot.status(entry)))
          paintAgent(state[entry], done[data.isBackward[entry]], 1);
      for (const entry of isLegible ? [] : snapshot.frontier)
        paintAgent(state[entry], waiting[data.isBackward[entry]], 1);
    }
    const visitedTint = board.visitedLook === null ? null : rgb(stateTable.looks[board.visitedLook].role);
    const [tint, share] = visitedTint ? [visitedTint, 1] : [rgb(MARKINGS.walked.colour), MARKINGS.walked.opacity];
    if (visitedTint || !snapshot) for (const { state } of route) paintAgent(state, tint, share);
    this.ground.drawPixels(context, this.cell);
  }

  /** A frame round each cell of the frontier, and a cross on each whose every state was lost. @param {CanvasRenderingContext2D} context @param {import("./snapshot.js").Snapshot} snapshot */
  drawFrontier(context, snapshot) {
    const { stateTable } = this;
    const [across, down] = this.cell;
    const { state, data } = snapshot.recording;
    const placeOf = (/** @type {number} */ entry) => stateTable.states.place[state[entry]];
    const inUse = new Set(snapshot.known.filter((entry) => !isLost(snapshot.status(entry))).map(placeOf));
    /** @type {Set<string>} */
    const drawn = new Set();
    for (const entry of snapshot.known) {
      const status = snapshot.status(entry);
      if (status !== "frontier" && inUse.has(placeOf(entry))) continue;
      stateTable.forEachAgentCell(state[entry], (row, col) => {
        if (drawn.size === drawn.add(`${row} ${col} ${status} ${data.isBackward[entry]}`).size) return;
        if (status !== "frontier") return drawCross(context, [col * across, row * down], across);
        const line = Math.max(2, across * 0.06);
        const inset = line * (1 + data.isBackward[entry]);
        Object.assign(context, {
          strokeStyle: colour(FRONTIER[data.isBackward[entry]].colour),
          lineWidth: line,
        });
        context.strokeRect(col * across + inset, row * down + inset, across - 2 * inset, down - 2 * inset);
      });
    }
  }

  /** A ring where the two halves of a search meet. @param {CanvasRenderingContext2D} context @param {number} state */
  drawMeeting(context, state) {
    const [across, down] = this.cell;
    for (const [x, y] of this.stateTable.agentMiddle(state))
      drawRing(context, [x * across, y * down], Math.max(8, across * 0.55));
  }

  /** In each cell, the lowest of the states on it. @param {CanvasRenderingContext2D} context @param {import("./snapshot.js").Snapshot} snapshot @param {string} which */
  drawNumbers(context, snapshot, which) {
    const { recording, known } = snapshot;
    const [across, down] = this.cell;
    /** @type {Map<number, string>} */
    const lowest = new Map();
    for (const entry of known.filter((entry) => snapshot.numbersOf(entry).includes(which))) {
      const number = recording.number(entry, which);
      if (number === "∞") continue;
      this.stateTable.forEachAgentCell(recording.state[entry], (row, col) => {
        const at = row * this.board.width + col;
        if (!(Number(lowest.get(at)) <= Number(number))) lowest.set(at, number);
      });
    }
    const size = Math.max(11, across * 0.26);
    for (const [at, number] of lowest) {
      const text = short(number).replace(/(\.\d)\d+…$/, "$1…");
      const width = Math.min(across, size * (0.62 * text.length + 0.4));
      const [x, y] = [
        ((at % this.board.width) + 0.94) * across - width / 2,
        (Math.floor(at / this.board.width) + 0.94) * down - size * 0.6,
      ];
      context.fillStyle = colour("card");
      context.beginPath();
      context.roundRect(x - width / 2, y - size * 0.6, width, size * 1.2, 3);
      context.fill();
      write(context, text, [x, y], size, "ink", width);
    }
  }

  /** @param {CanvasRenderingContext2D} context @param {Picked | null} picked */
  drawPick(context, picked) {
    if (!picked) return;
    const [across, down] = this.cell;
    // The box stands clear of a small cell, so as not to hide what is in it.
    const side = Math.min(across, down);
    const [growth, lineWidth] = side < 32 ? [Math.max(3, (14 - side) / 2), 2] : [-1.5, 3];
    Object.assign(context, { strokeStyle: colour("ink"), lineWidth, lineCap: "butt" });
    context.setLineDash([2 * lineWidth, 1.4 * lineWidth]);
    for (const [row, col, height, width] of "cell" in picked
      ? [[...picked.cell, 1, 1]]
      : this.stateTable.agents(picked.state)) {
      context.strokeRect(
        col * across - growth,
        row * down - growth,
        width * across + 2 * growth,
        height * down + 2 * growth,
      );
    }
  }
}

import { colour, contextOf } from "../../page/script/dom.js";
import { Ground } from "../../page/script/ground.js";
import {
  bottomUp,
  drawLook,
  fixedMarksOf,
  isGround,
  SMALLEST_FOR_LABELS,
  SMALLEST_SPRITE,
  write,
} from "../../page/script/paint.js";
import { covers, middleOf } from "./geometry.js";
import { partWay, slidesBetween } from "./motion.js";

/** Cell sizes, in pixels. A board too large for the smallest scrolls to follow its agent. */
const [SMALLEST_CELL, SCROLLING_CELL, LARGEST_CELL] = [11, 24, 112];
/** In milliseconds: one slide, and the most for a run of them. */
const [SLIDE_TIME, LONGEST_ANIMATION] = [120, 500];

/** A level's board on a canvas, with pieces that slide. */
export class GameBoard {
  /** @param {HTMLCanvasElement} canvas @param {Level} level @param {BoardData} board */
  constructor(canvas, level, board) {
    this.canvas = canvas;
    this.level = level;
    this.board = board;
    this.ground = new Ground(level.pictures, board);
    this.fixedMarks = fixedMarksOf(level.pictures, (look) => !isGround(look));
    const hasLabel = (/** @type {Look} */ { role, label }) => role === "terrain" || /\d/.test(label);
    this.groundLabels = fixedMarksOf(level.pictures, (look) => isGround(look) && !look.sprite && hasLabel(look));
    /** @type {Mark[]} What is on the canvas now, perhaps in the middle of a slide. */
    this.shown = [];
    /** @type {Overlay} */
    this.overlay = { outlines: [], preview: null, spots: [] };
    this.side = 1;
    /** @type {Point} How far the board has scrolled, in pixels. */
    this.scroll = [0, 0];
    /** @type {Cell} Where the agent was last seen. */
    this.focus = [0, 0];
    this.animation = 0;
  }

  /** Where a point of the window is on the board. A cell's middle is its row and column. @param {{ clientX: number, clientY: number }} event @returns {Cell} */
  placeOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [(clientY - top + this.scroll[1]) / this.side - 0.5, (clientX - left + this.scroll[0]) / this.side - 0.5];
  }

  /** @param {Mark[]} marks */
  show(marks) {
    this.stop();
    this.shown = marks;
    this.draw();
  }

  stop() {
    cancelAnimationFrame(this.animation);
    this.animation = 0;
  }

  /** Slides the pieces from each picture to the next. @param {Mark[][]} pictures */
  animate(pictures) {
    const steps = pictures.length - 1;
    const showLast = () => this.show(pictures[steps]);
    if (steps < 1 || matchMedia("(prefers-reduced-motion: reduce)").matches) return showLast();
    this.stop();
    const [began, duration] = [performance.now(), Math.min(SLIDE_TIME + (steps - 1) * 45, LONGEST_ANIMATION)];
    const drawFrame = () => {
      const share = (performance.now() - began) / duration;
      if (share >= 1) return showLast();
      const done = steps * (1 - (1 - share) ** 2);
      const step = Math.min(Math.floor(done), steps - 1);
      const slides = slidesBetween(this.level.pictures.looks, pictures[step], pictures[step + 1]);
      this.shown = partWay(pictures[step + 1], slides, done - step);
      this.animation = requestAnimationFrame(drawFrame);
      this.draw();
    };
    drawFrame();
  }

  draw() {
    const context = this.resize();
    const { looks } = this.level.pictures;
    /** @type {Point} */
    const cell = [this.side, this.side];
    this.ground.draw(context, cell, this.side >= SMALLEST_SPRITE);
    if (this.side >= SMALLEST_FOR_LABELS && !this.ground.sprites.length) this.ground.drawLines(context, cell);
    for (const mark of this.groundLabels) if (this.isInView(mark)) drawLook(context, looks[mark[4]], mark, cell, false);
    const marks = bottomUp(looks, this.fixedMarks.concat(this.shown));
    for (const mark of marks) drawLook(context, looks[mark[4]], mark, cell);
    this.drawCoveredGoals(context, marks);
    if (!this.animation) this.drawOverlay(context);
  }

  /** A goal under a block shows in the block's corner, or the player would not know where to go. @param {CanvasRenderingContext2D} context @param {Mark[]} marks */
  drawCoveredGoals(context, marks) {
    const withRole = (/** @type {string} */ role) => marks.filter((mark) => this.level.lookOf(mark).role === role);
    const [blocks, small] = [withRole("block"), this.side * 0.42];
    for (const goal of withRole("goal")) {
      if (!blocks.some((block) => covers(block, [goal[0], goal[1]]))) continue;
      context.save();
      context.translate((goal[1] + 1) * this.side - small, goal[0] * this.side);
      context.beginPath();
      context.arc(small / 2, small / 2, small / 2, 0, 2 * Math.PI);
      Object.assign(context, { fillStyle: colour("floor") }).fill();
      drawLook(context, this.level.lookOf(goal), [0, 0, 1, 1], [small, small]);
      context.restore();
    }
  }

  /** @param {Mark} mark */
  isInView([row, col]) {
    const [x, y] = [col * this.side - this.scroll[0], row * this.side - this.scroll[1]];
    return x > -this.side && y > -this.side && x < innerWidth && y < innerHeight;
  }

  /** Fits the canvas to its room, and scrolls to the agent if what is in view is larger. */
  resize() {
    const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (this.canvas.parentElement);
    // A game's window goes by its leftmost agent.
    const agents = this.shown.filter((mark) => this.level.isAgent(mark));
    const [agent] = this.level.data.presentation.window ? agents.sort((a, b) => a[1] - b[1] || a[0] - b[0]) : agents;
    if (agent) this.focus = middleOf(agent);
    const [[top, height], [left, width]] = [this.inView(0, this.board.height), this.inView(1, this.board.width)];
    const fit = Math.min(clientWidth / width, clientHeight / height, LARGEST_CELL);
    this.side = fit < SMALLEST_CELL && agent ? SCROLLING_CELL : Math.floor(fit) || fit;
    const [across, down] = [Math.min(clientWidth, width * this.side), Math.min(clientHeight, height * this.side)];
    /** @type {(at: number, first: number, cells: number, room: number) => number} */
    const scrollTo = (at, first, cells, room) =>
      Math.round(
        Math.max(first * this.side, Math.min((at + 0.5) * this.side - room / 2, (first + cells) * this.side - room)),
      );
    this.scroll = [scrollTo(this.focus[1], left, width, across), scrollTo(this.focus[0], top, height, down)];
    const context = contextOf(this.canvas, across, down);
    context.translate(-this.scroll[0], -this.scroll[1]);
    return context;
  }

  /** The first row or column that the game shows, and how many. @param {0 | 1} axis @param {number} all */
  inView(axis, all) {
    const { screens, following } = this.level.data.presentation.window ?? {};
    const [at, size] = [this.focus[axis], Math.min(all, (screens ?? following)?.[axis] ?? all)];
    if (screens) return [Math.floor(Math.round(at) / size) * size, size];
    return [Math.max(0, Math.min(at - Math.floor(size / 2), all - size)), size];
  }

  /** @param {CanvasRenderingContext2D} context */
  drawOverlay(context) {
    const { side, overlay } = this;
    const line = Math.max(2, side * 0.05);
    /** @param {Mark} mark @param {number[]} dashes */
    const outline = ([row, col, height, width], dashes) => {
      const path = new Path2D();
      path.roundRect(col * side + line, row * side + line, width * side - 2 * line, height * side - 2 * line, side / 7);
      // The pale edge keeps the line clear on any sprite.
      Object.assign(context, { strokeStyle: colour("card"), lineWidth: line * 2 }).stroke(path);
      context.setLineDash(dashes);
      Object.assign(context, { strokeStyle: colour("ink"), lineWidth: line }).stroke(path);
      context.setLineDash([]);
    };
    for (const mark of overlay.outlines) outline(mark, []);
    if (overlay.preview) {
      // The dashes stay off the piece itself, whose label they would cross.
      const [row, col, height, width] = overlay.preview.from;
      const outside = new Path2D();
      outside.rect(0, 0, this.board.width * side, this.board.height * side);
      outside.rect(col * side, row * side, width * side, height * side);
      context.save();
      context.clip(outside, "evenodd");
      outline(overlay.preview.to, [line * 2, line * 1.5]);
      context.restore();
    }
    for (const { cell, label } of overlay.spots) {
      const [y, x] = cell.map((part) => (part + 0.5) * side);
      const radius = label ? Math.min(side / 2, Math.max(8, side * 0.18)) : side * 0.13;
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      Object.assign(context, { fillStyle: colour("card"), strokeStyle: colour("quiet"), lineWidth: line / 2 });
      if (!label) context.fillStyle = colour("quiet");
      context.fill();
      context.stroke();
      write(context, label, [x, y], radius * 1.3, "ink");
    }
  }
}

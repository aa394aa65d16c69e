import {
  covers,
  distanceBetween,
  leastBy,
  lengthOf,
  middleOf,
  nearestDirection,
  OFFSETS,
  offsetBetween,
  offsetOf,
  shifted,
} from "./geometry.js";
import { MoveOptions } from "./options.js";
import { pieceInWords } from "./phrases.js";
import { walkTo } from "./walking.js";

/** @typedef {{ onChange: (pictures: Mark[][], announcement: string) => void }} ControlsListener `pictures` are those to slide through. */

/** Turns arrows, taps and drags into the moves of an attempt. */
export class Controls {
  /** @param {import("./attempt.js").Attempt} attempt @param {ControlsListener} listener */
  constructor(attempt, listener) {
    this.attempt = attempt;
    this.level = attempt.level;
    this.listener = listener;
    this.moveOptions = new MoveOptions(this.level);
    this.scheme = this.moveOptions.scheme;
    /** @type {Mark | null} */
    this.picked = null;
    /** Whether the picked piece made the last move. */
    this.hasPickedMoved = false;
    this.options = this.moveOptions.from(attempt.now.state, attempt.now.marks);
  }

  get agent() {
    return this.attempt.now.marks.find((mark) => this.level.isAgent(mark));
  }

  /** The pieces that can move, in reading order. */
  get pieces() {
    const pieces = new Set(this.options.flatMap(({ slide }) => (slide ? [slide.from] : [])));
    return [...pieces].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }

  /** @param {Mark | null | undefined} piece */
  optionsOf(piece) {
    return this.options.filter(({ slide }) => slide && slide.from === piece);
  }

  /** The moves that get a button: the picked piece's, and those that no arrow makes. */
  get listed() {
    if (!this.level.pictures.board) return this.options;
    if (this.scheme !== "steer") return this.options.filter(({ slide }) => !slide || slide.from === this.picked);
    return this.options.filter((option) => !option.direction || option !== this.optionToward(option.direction));
  }

  /** The shortest move that an arrow could mean. @param {Direction} direction */
  optionToward(direction) {
    const candidates = this.scheme === "steer" ? this.options : this.optionsOf(this.picked);
    return leastBy(
      candidates.filter((option) => option.direction === direction),
      ({ move, slide }) => (slide ? lengthOf(slide) : 0) + move.name.length / 1000,
    );
  }

  /** @param {Mark[][]} pictures @param {string} announcement */
  changed(pictures, announcement) {
    this.options = this.moveOptions.from(this.attempt.now.state, this.attempt.now.marks);
    this.listener.onChange(pictures, announcement);
  }

  /** @param {MoveOption} option @param {Mark[]} shown The picture to slide from. */
  make({ move, slide, direction }, shown = this.attempt.now.marks) {
    const pictures = [shown];
    if (this.scheme === "walk" && slide && direction) {
      const [rows, cols] = OFFSETS[direction];
      const walk = walkTo(this.level, this.attempt.now.marks, [slide.from[0] - rows, slide.from[1] - cols]);
      pictures.push(...(walk ?? []));
    }
    this.attempt.make(move);
    if (this.hasPickedMoved && slide?.from === this.picked) this.attempt.joinLastTwo();
    const { marks } = this.attempt.now;
    const moved = marks.find((mark) => String(mark) === String(slide?.to));
    this.picked = this.scheme === "pick" ? (moved ?? null) : null;
    this.hasPickedMoved = this.picked !== null;
    this.changed([...pictures, marks], moved ? `${move.name}: ${pieceInWords(this.level, moved)}` : move.name);
  }

  /** @param {"undo" | "undoUntilWinnable" | "restart"} how @param {string} announcement */
  goBack(how, announcement) {
    const shown = this.attempt.now.marks;
    this.attempt[how]();
    [this.picked, this.hasPickedMoved] = [null, false];
    this.changed([shown, this.attempt.now.marks], announcement);
  }

  /** @param {Mark | null | undefined} piece */
  pick(piece) {
    this.hasPickedMoved &&= piece === this.picked;
    this.picked = piece ?? null;
    this.changed([], piece ? `Picked ${pieceInWords(this.level, piece)}` : "");
  }

  /** @param {1 | -1} step */
  pickNext(step) {
    const { pieces } = this;
    const at = this.picked ? pieces.indexOf(this.picked) : -1;
    this.pick(pieces.at(at < 0 ? Math.min(step, 0) : (at + step) % pieces.length));
  }

  /** Picks the nearest piece on one side of the picked one. @param {Direction} direction */
  pickToward(direction) {
    if (!this.picked) return this.pickNext(1);
    const [from, [rows, cols]] = [middleOf(this.picked), OFFSETS[direction]];
    const ahead = (/** @type {Mark} */ piece) => {
      const offset = offsetBetween(from, middleOf(piece));
      return offset[0] * rows + offset[1] * cols;
    };
    const candidates = this.pieces.filter((piece) => ahead(piece) > 0);
    this.pick(leastBy(candidates, (piece) => 2 * distanceBetween(from, middleOf(piece)) - ahead(piece)) ?? this.picked);
  }

  /** An arrow, or a swipe. @param {Direction} direction */
  go(direction) {
    const option = this.optionToward(direction);
    if (option) this.make(option);
    else if (this.scheme === "pick" && !this.picked) this.pickNext(1);
    else if (!(this.scheme === "walk" && this.step(direction)) && this.options.length)
      this.changed([], `No move ${direction}`);
  }

  /** Walks one cell, or pushes what is there. Says whether it could. @param {Direction} direction */
  step(direction) {
    if (!this.agent) return false;
    const [row, col] = shifted(this.agent, OFFSETS[direction]);
    const push = this.optionsOf(this.pieceAt([row, col])).find((option) => option.direction === direction);
    if (push) this.make(push);
    return push !== undefined || this.walk([row, col]);
  }

  /** Says whether the agent could walk there. @param {Cell} cell */
  walk(cell) {
    const shown = this.attempt.now.marks;
    const pictures = this.options.length ? this.attempt.walk(cell) : [];
    if (pictures.length === 0) return false;
    this.picked = null;
    this.changed([shown, ...pictures], this.agent ? pieceInWords(this.level, this.agent) : "");
    return true;
  }

  /** A swipe that began on the picked piece moves that piece, or nothing. @param {Direction} direction */
  swipePicked(direction) {
    const option = this.optionToward(direction);
    if (option) this.make(option);
    else this.pick(null);
  }

  /** What the player would take hold of there, even if it cannot move now. @param {Cell} cell */
  pieceAt(cell) {
    const roles = this.scheme === "pick" ? ["block", "done", "agent"] : ["block", "done"];
    const solids = this.attempt.now.marks.filter((mark) => roles.includes(this.level.lookOf(mark).role));
    return [...this.pieces, ...solids].find((piece) => covers(piece, cell));
  }

  /** @param {Cell} cell */
  tap(cell) {
    const isAtCell = (/** @type {MoveOption} */ option) => String(option.cell) === String(cell);
    const [piece, spotted] = [this.pieceAt(cell), this.listed.find(isAtCell)];
    if (spotted) return this.make(spotted);
    if (this.scheme !== "steer") {
      if (piece || this.scheme === "pick" || !this.walk(cell)) this.pick(piece);
      return;
    }
    const { agent, pieces } = this;
    const steered = agent ?? (pieces.length === 1 ? pieces[0] : undefined);
    if (!agent && this.optionsOf(piece).length === 1) this.make(this.optionsOf(piece)[0]);
    else if (steered && !covers(steered, cell)) this.go(nearestDirection(offsetBetween(middleOf(steered), cell)));
  }

  /** How far the picked piece follows a drag: no farther than its moves go. @param {Offset} offset @returns {Offset} */
  limitDrag(offset) {
    const ends = this.optionsOf(this.picked).flatMap(({ slide }) => (slide ? [offsetOf(slide)] : []));
    const limit = (/** @type {number} */ axis) => {
      const reaches = [0, ...ends.map((end) => end[axis])];
      return Math.max(Math.min(...reaches), Math.min(offset[axis], Math.max(...reaches)));
    };
    return [limit(0), limit(1)];
  }

  /** The picture with the picked piece dragged. @param {Offset} offset */
  dragged(offset) {
    return this.attempt.now.marks.map((mark) => (mark === this.picked ? shifted(mark, this.limitDrag(offset)) : mark));
  }

  /** Makes the move that ends nearest to where the picked piece was dropped. @param {Offset} offset */
  drop(offset) {
    const end = this.limitDrag(offset);
    const miss = (/** @type {MoveOption} */ { slide }) => (slide ? distanceBetween(offsetOf(slide), end) : 0);
    const nearest = leastBy(this.optionsOf(this.picked), miss);
    // A flick of a third of a cell is enough.
    if (nearest && miss(nearest) < 2 * Math.hypot(...end)) this.make(nearest, this.dragged(offset));
    else this.changed([this.dragged(offset), this.attempt.now.marks], "");
  }
}

import { directionInLetter, directionInWords, isOtherMotion } from "./directions.js";
import { cellsOf, covers, distanceBetween, exactDirection, leastBy, lengthOf, middleOf, offsetOf } from "./geometry.js";
import { slidesBetween } from "./motion.js";

/** How many states are looked at to choose a level's scheme. */
const SAMPLE_STATES = 100;

/** Works out, from names and pictures, what a player would do to make each move of a level. */
export class MoveOptions {
  /** @param {Level} level */
  constructor(level) {
    /** @type {Level} */
    this.level = level;
    this.hasAgent = level.pictures.looks.some(({ role }) => role === "agent");
    this.namesDirections = level.moveNames.some(directionInWords);
    /** @type {Scheme} */
    this.scheme = "steer";
    const states = Array.from({ length: Math.min(level.size, SAMPLE_STATES) }, (_, state) => state);
    const samples = states.map((state) => this.from(state, level.marksOf(state)));
    if (this.areWalksAndPushes(samples.flat())) this.scheme = "walk";
    else if (samples.some((options) => this.needsPicking(options))) this.scheme = "pick";
  }

  /** @param {number} state @param {Mark[]} marks What is shown of it. @returns {MoveOption[]} */
  from(state, marks) {
    const { level } = this;
    return level.movesFrom(state).map((move) => {
      const slides = slidesBetween(level.pictures.looks, marks, level.marksAfter(move));
      const isHeld = (/** @type {Slide} */ { from }) => level.isAgent(from) !== (this.scheme === "walk");
      const slide = slides.find(isHeld) ?? (slides.length === 1 ? slides[0] : null);
      return { move, slides, slide, direction: this.directionOf(move, slide), cell: cellToTap(move, slide) };
    });
  }

  /** @param {Move} move @param {Slide | null} slide */
  directionOf({ name }, slide) {
    const seen = slide && !isOtherMotion(name) ? exactDirection(offsetOf(slide)) : null;
    // With no agent, a name such as "blank up" may be the opposite of what the player sees.
    if (!this.hasAgent || this.scheme !== "steer") return seen ?? directionInWords(name) ?? directionInLetter(name);
    // Beside "up" and "left", a move called "action" is no arrow, whatever it moves.
    return this.namesDirections ? directionInWords(name) : (seen ?? directionInLetter(name));
  }

  /** Whether each move ends with the agent pushing a piece by one cell, and some begin with a walk. @param {MoveOption[]} options */
  areWalksAndPushes(options) {
    const agentIn = (/** @type {Slide[]} */ slides) => slides.find(({ from }) => this.level.isAgent(from));
    const isPush = (/** @type {MoveOption} */ { move, slides }) => {
      const pushed = slides.filter((slide) => slide !== agentIn(slides));
      const agents = this.level.marksAfter(move).filter((mark) => this.level.isAgent(mark));
      if (pushed.length !== 1 || agents.length !== 1 || cellsOf(agents[0]).length !== 1) return false;
      return lengthOf(pushed[0]) === 1 && distanceBetween(agents[0], pushed[0].from) === 0;
    };
    const hasWalk = (/** @type {MoveOption} */ { slides }) => new Set(slides.map(offsetOf).map(String)).size > 1;
    return options.some(hasWalk) && options.every(isPush);
  }

  /** Whether arrows alone could not say which piece is meant. @param {MoveOption[]} options Those of one state. */
  needsPicking(options) {
    const sliding = options.flatMap(({ move, slide, direction }) => (slide ? [{ move, slide, direction }] : []));
    const namesItsPiece = (/** @type {{ move: Move, slide: Slide }} */ { move, slide }) =>
      this.hasAgent &&
      !this.level.isAgent(slide.from) &&
      move.name.startsWith(`${this.level.lookOf(slide.from).label} `);
    // Beside an agent's own "up", a "shoot up" or an "action" that moves something else needs only a button.
    const haveOneDirection = sliding.some((a) =>
      sliding.some(
        (b) =>
          a.direction === b.direction &&
          (a.direction !== null || !this.hasAgent) &&
          a.slide.from !== b.slide.from &&
          this.level.isAgent(a.slide.from) === this.level.isAgent(b.slide.from),
      ),
    );
    return haveOneDirection || sliding.some(namesItsPiece);
  }
}

/** The farthest cell that a piece comes to cover, or else one that the move names. @param {Move} move @param {Slide | null} slide @returns {Cell | null} */
function cellToTap({ name }, slide) {
  if (!slide) {
    const numbers = name.match(/(\d+), ?(\d+)/);
    return numbers && [Number(numbers[1]), Number(numbers[2])];
  }
  const entered = cellsOf(slide.to).filter((cell) => !covers(slide.from, cell));
  return leastBy(entered, (cell) => -distanceBetween(cell, middleOf(slide.from))) ?? null;
}

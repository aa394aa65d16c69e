import { control, element, find } from "../../page/script/dom.js";
import { Attempt } from "./attempt.js";
import { GameBoard } from "./board.js";
import { throwConfetti } from "./confetti.js";
import { Controls } from "./controls.js";
import { boardInWords, costInWords, headingOf, instructionsFor, winSentence } from "./phrases.js";
import { openLevel } from "./rule-level.js";

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };
const LOST_SENTENCE = "The level is lost: it cannot be won from here.";

/** One level on the page: its board, its count, its message and its buttons. */
export class LevelScreen {
  /** @param {LevelData} data @param {SavedStep[]} moves Those made so far. @param {(attempt: Attempt) => void} onChange */
  constructor(data, moves, onChange) {
    this.level = openLevel(data);
    this.attempt = new Attempt(this.level, moves);
    this.controls = new Controls(this.attempt, {
      onChange: (pictures, announcement) => {
        onChange(this.attempt);
        this.update(pictures, announcement);
      },
    });
    const canvas = /** @type {HTMLCanvasElement} */ (find("#stage canvas"));
    const { board } = this.level.pictures;
    this.board = board && new GameBoard(canvas, this.level, board);
    canvas.hidden = !board;
    find("main").classList.toggle("in-words", !board);
    find("#name").textContent = headingOf(data);
    find("#goal").textContent = data.goal;
    find("#author").textContent = data.presentation.author && `by ${data.presentation.author}`;
    this.wasWon = false;
  }

  /** @param {Mark[][]} pictures Those to slide through. @param {string} announcement */
  update(pictures, announcement) {
    const { attempt, level, board } = this;
    const { state, marks, cost } = attempt.now;
    const description = level.descriptionOf(state);
    find("#count").textContent = costInWords(level.data, cost);
    find("#description").textContent = description;
    find("#announcement").textContent = `${announcement}${description && `. ${description}`}`;
    board?.canvas.setAttribute("aria-label", boardInWords(level, marks.concat(board.fixedMarks)));

    const focused = document.activeElement;
    find("#moves").replaceChildren(...this.controls.listed.map((option, index) => this.moveButton(option, index)));
    control("#undo").disabled = attempt.turns.length === 1;
    control("#restart").disabled = attempt.isAtTheStart;
    control("#hint").disabled = control("#can-win").disabled = attempt.isWon;
    find("#next").hidden = !attempt.isWon;
    this.tell();
    if (attempt.isWon) this.say(winSentence(level.data, cost), "won");
    else if (attempt.isStuck) this.say(LOST_SENTENCE, "lost");
    else this.say(attempt.isAtTheStart ? instructionsFor(this.controls.moveOptions) : "", "");
    if (focused && !(focused.isConnected && focused.matches(":not(:disabled, [hidden])"))) find("#stage").focus();

    this.setOverlay(null);
    if (pictures.length) board?.animate(pictures);
    else board?.show(marks);
    if (attempt.isWon) find("#next").focus();
    else if (attempt.isStuck) find(find("#take-back").hidden ? "#undo" : "#take-back").focus();
    if (attempt.isWon && !this.wasWon) throwConfetti();
    this.wasWon = attempt.isWon;
  }

  /** Shows the game's own messages: as the level begins, after a move, and at its end. */
  tell() {
    const { attempt, level } = this;
    const { before, after } = level.data.presentation;
    const messages = attempt.isAtTheStart ? before : [level.messageAt(attempt.now.state)];
    const text = [...messages, ...(attempt.isWon ? after : [])].filter(Boolean).join("\n");
    Object.assign(find("#story"), { hidden: !text, textContent: text, scrollTop: 0 });
  }

  /** @param {string} sentence @param {"" | "won" | "lost" | "unknown" | "answer"} kind */
  say(sentence, kind) {
    const message = find("#message");
    // A screen reader would repeat a sentence that was set again.
    if (message.textContent !== sentence) message.textContent = sentence;
    message.className = kind;
    find("#take-back").hidden = !(["lost", "unknown"].includes(kind) && this.level.isKnownToBeWinnable(0));
  }

  /** The puzzle's own key for a listed move, or else its number. @param {MoveOption} option @param {number} index */
  keyFor({ move }, index) {
    return this.level.data.keys.find(([, name]) => name === move.name)?.[0] ?? (index < 9 ? String(index + 1) : "");
  }

  /** @param {MoveOption} option @param {number} index */
  moveButton(option, index) {
    const key = this.keyFor(option, index);
    const preview = (/** @type {MoveOption | null} */ shown) => () => {
      this.setOverlay(shown);
      this.board?.draw();
    };
    const handlers = { onmouseenter: preview(option), onmouseleave: preview(null), onfocus: preview(option) };
    return element(
      "button",
      { type: "button", onclick: () => this.controls.make(option), ...handlers },
      ...(key ? [element("kbd", {}, key), " "] : []),
      element("span", {}, option.move.name),
    );
  }

  /** @param {MoveOption | null} previewed */
  setOverlay(previewed) {
    if (!this.board) return;
    const { picked, listed, scheme } = this.controls;
    const isNumbered = scheme === "steer" && !this.board.ground.sprites.length;
    const spots = listed.flatMap((option, index) =>
      option.cell && option.slide && (isNumbered || scheme !== "steer")
        ? [{ cell: option.cell, label: isNumbered ? this.keyFor(option, index) : "" }]
        : [],
    );
    const outlines = picked && !this.attempt.isWon ? [picked] : [];
    this.board.overlay = { outlines, preview: previewed?.slide ?? null, spots };
  }

  undo() {
    const { step } = this.attempt.now;
    this.controls.goBack("undo", `Undid ${"name" in step ? step.name : "walk" in step ? "a walk" : "the restart"}`);
  }

  restart() {
    this.controls.goBack("restart", "Restarted");
  }

  undoUntilWinnable() {
    this.controls.goBack("undoUntilWinnable", "The level can be won from here");
  }

  get unknownSentence() {
    return this.level.data.solution
      ? "The page found no way to win from here, but there may be one."
      : "The page knows no way to win this level.";
  }

  answerCanWin() {
    const { state } = this.attempt.now;
    if (this.level.isLost(state)) this.say(LOST_SENTENCE, "lost");
    else if (this.level.bestMove(state) < 0) this.say(this.unknownSentence, "unknown");
    else this.say("Yes, the level can still be won.", "answer");
  }

  showHint() {
    const { controls, level } = this;
    const { state } = this.attempt.now;
    if (level.isLost(state)) return this.say(LOST_SENTENCE, "lost");
    const option = controls.options[level.bestMove(state)];
    if (!option) return this.say(this.unknownSentence, "unknown");
    const { direction, move } = option;
    const isAnArrow = direction && controls.scheme === "steer" && !controls.listed.includes(option);
    const needsArrow = isAnArrow && !move.name.endsWith(direction);
    this.say(`Hint: ${move.name}${needsArrow ? ` (press ${ARROWS[direction]})` : ""}`, "answer");
    this.setOverlay(option);
    this.board?.draw();
  }
}

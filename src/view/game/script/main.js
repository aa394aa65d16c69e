import { find } from "../../page/script/dom.js";
import { followTheme } from "../../page/script/theme.js";
import { whenUnpacked } from "../../page/script/unpack.js";
import { dialog, fillHelp, showLevels } from "./dialogs.js";
import { pressKey } from "./keyboard.js";
import { followPointer } from "./pointer.js";
import { Progress } from "./progress.js";
import { LevelScreen } from "./screen.js";

/** The levels, which of them is open, and what each button does. */
class Game {
  /** @param {GameData} data */
  constructor(data) {
    this.levels = data.levels;
    /** @type {Progress} */
    this.progress = new Progress(data, (index) => index === this.progress.current && this.show(index));
    /** @type {LevelScreen} */
    this.screen = this.open(this.progress.current);
    this.listen();
  }

  /** @param {number} index @returns {LevelScreen} */
  open(index) {
    this.progress.visit(index);
    return this.show(index);
  }

  /** @param {number} index @returns {LevelScreen} */
  show(index) {
    this.screen?.board?.stop();
    const record = (/** @type {import("./attempt.js").Attempt} */ attempt) => {
      this.progress.record(attempt);
      find("#next").textContent = this.afterWin().label;
    };
    this.screen = new LevelScreen(this.levels[index], this.progress.levels[index].moves, record);
    fillHelp(this.screen.controls);
    find("#stage").focus();
    this.screen.controls.changed([], this.levels[index].name);
    return this.screen;
  }

  /** What the button does that a win shows. @returns {{ label: string, act: () => void }} */
  afterWin() {
    const { current } = this.progress;
    const next = current + 1 < this.levels.length ? current + 1 : this.progress.nextUnsolved();
    if (next > current) return { label: "Next level", act: () => this.open(next) };
    if (next >= 0) return { label: `Go to ${this.levels[next].name}`, act: () => this.open(next) };
    if (this.levels.length === 1) return { label: "Play again", act: () => this.open(0) };
    return { label: "You have solved every level!", act: () => this.listLevels() };
  }

  listLevels() {
    showLevels(this.levels, this.progress, (index) => this.open(index));
  }

  listen() {
    const buttons = {
      "#undo": () => this.screen.undo(),
      "#restart": () => this.screen.restart(),
      "#hint": () => this.screen.showHint(),
      "#can-win": () => this.screen.answerCanWin(),
      "#take-back": () => this.screen.undoUntilWinnable(),
      "#next": () => this.afterWin().act(),
      "#show-levels": () => this.listLevels(),
      "#show-help": () => dialog("#help").showModal(),
    };
    for (const [selector, act] of Object.entries(buttons)) find(selector).addEventListener("click", act);
    // After a click, Space should pick a piece, and not press that button again.
    find(".controls .buttons").addEventListener("click", ({ detail }) => detail > 0 && find("#stage").focus());
    document.addEventListener("keydown", (event) => pressKey(event, this.screen.controls) && event.preventDefault());
    find("#stage").addEventListener("pointerdown", (event) => {
      const { board, controls } = this.screen;
      if (board && event.isPrimary && event.button === 0) followPointer(event, board, controls);
    });
    new ResizeObserver(() => this.screen.board?.draw()).observe(find("#stage"));
    followTheme(() => {
      fillHelp(this.screen.controls);
      this.screen.board?.draw();
    });
  }
}

whenUnpacked((/** @type {GameData} */ data) => {
  const hasLevels = data.levels.length > 0;
  for (const selector of ["main", "header .buttons"]) find(selector).hidden = !hasLevels;
  if (hasLevels) new Game(data);
  else Object.assign(find("#unready"), { hidden: false, textContent: "This game has no levels." });
});

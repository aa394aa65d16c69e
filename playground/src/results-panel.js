import { control, element, find } from "../../src/view/page/script/dom.js";
import { GeneratorPanel } from "./generator-panel.js";
import { gamePage, withData } from "./pages.js";
import { drawAnswer } from "./results.js";
import { Runner } from "./runner.js";

/**
 * The tasks that are done only when asked for: what is said during each, and what is shown until it is asked for.
 * @type {Record<string, { busy: string, idle: string }>}
 */
const SLOW_TASKS = {
  review: { busy: "Reviewing…", idle: "Press Review to review the puzzle as it is now." },
  generate: { busy: "Looking for levels…", idle: "" },
  game: { busy: "Making the game…", idle: "Press Save as a game to save the puzzle as it is now." },
};

/**
 * @typedef {object} Owner
 * @property {() => void} run
 * @property {(error: Answer["error"]) => void} markError
 * @property {(board: string) => void} useBoard
 * @property {(page: string) => string} saveGame Returns the file's name.
 */

/** @param {string} value */
function strategyBox(value) {
  return element("label", {}, element("input", { type: "checkbox", value }), ` ${value}`);
}

/** The right-hand side: it runs a puzzle, and shows what came of it. */
export class ResultsPanel {
  /** @param {string} script @param {string} wheel @param {Owner} owner */
  constructor(script, wheel, owner) {
    this.owner = owner;
    this.task = "replay";
    /** The moves of the walk, by their places in each list. @type {number[]} */
    this.path = [];
    this.recording = "";
    /** Counts the runs, so that an old one's answer is not shown. */
    this.runs = 0;
    /** What the next run is to do, once. @type {SlowRequest | null} */
    this.requested = null;
    this.generator = new GeneratorPanel({ request: (request) => this.request(request), useBoard: owner.useBoard });
    this.runner = new Runner(script, wheel, {
      onProgress: (text) => find("#busy").hidden || this.showSentence(text),
      onPrint: (line) => {
        find("#printed").hidden = false;
        find("#printed").append(`${line}\n`);
      },
      onReady: (strategies) => this.listStrategies(strategies),
    });
    for (const button of find("#tasks").querySelectorAll("button[value]")) {
      button.addEventListener("click", () => {
        this.choose(button.getAttribute("value") ?? "");
        // Generate has a form to fill in first.
        this.request(this.task in SLOW_TASKS && this.task !== "generate" ? { task: this.task } : null);
      });
    }
    find("#strategies").addEventListener("change", () => owner.run());
    find("#stop").addEventListener("click", () => this.stop("Stopped. Edit the rules, or press Run."));
  }

  /** @param {string[]} strategies */
  listStrategies(strategies) {
    if (!find("#strategies").hasChildNodes()) find("#strategies").append(...strategies.map(strategyBox));
  }

  /** Lists the searches that the rules define, before the others. @param {string[]} names */
  listOwnSearches(names) {
    const wanted = new Set(names.map((name) => `your ${name}`));
    for (const box of find("#strategies").querySelectorAll("input"))
      if (box.value.startsWith("your ") && !wanted.delete(box.value)) box.parentElement?.remove();
    find("#strategies").prepend(...[...wanted].map(strategyBox));
  }

  /** It goes through the owner, which runs no code that the user has not trusted. @param {SlowRequest | null} request */
  request(request) {
    this.requested = request;
    this.owner.run();
  }

  /** @param {string} task */
  choose(task) {
    this.task = task;
    for (const button of find("#tasks").querySelectorAll("button[value]"))
      button.ariaPressed = String(button.getAttribute("value") === task);
    find("#choice").hidden = find("#keep").hidden = task !== "replay";
    find("#generator").hidden = task !== "generate";
  }

  /** Forgets the last puzzle. @param {Puzzle} next */
  clear(next) {
    this.stop("");
    this.path = [];
    this.generator.show(null);
    find("#tasks [value=mark]").hidden = next.exercise === null;
    find("#result").replaceChildren();
    for (const box of find("#strategies").querySelectorAll("input")) box.checked = false;
    this.choose(next.exercise === null ? "replay" : "mark");
  }

  /** @param {string} sentence */
  stop(sentence) {
    this.runs++;
    this.requested = null;
    this.runner.stop();
    this.setBusy(false);
    this.showSentence(sentence);
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    find("#busy").hidden = !isBusy;
    control("#stop").disabled = !isBusy;
  }

  /** @param {string} sentence */
  showSentence(sentence, isFaulty = false) {
    Object.assign(find("#sentence"), { textContent: sentence, className: isFaulty ? "faulty" : "" });
  }

  /** @param {Puzzle} puzzle */
  async run({ title, code, board, exercise }) {
    const strategies = [...find("#strategies").querySelectorAll("input")].flatMap(({ checked, value }) =>
      checked ? [value] : [],
    );
    const number = ++this.runs;
    const [requested, slow] = [this.requested, SLOW_TASKS[this.task]];
    this.requested = null;
    this.generator.forgetUnlessFor(code);
    if (slow) find("#result").replaceChildren();
    this.setBusy(true);
    if (requested) this.showSentence(SLOW_TASKS[requested.task].busy);
    if (!this.runner.isReady) this.showSentence("Starting Python…");
    Object.assign(find("#printed"), { textContent: "", hidden: true });
    const request = requested ?? { task: slow ? "summary" : this.task };
    const answer = await this.runner.ask({ ...request, title, code, board, exercise, strategies, path: this.path });
    if (number !== this.runs || !answer) return;

    const { error, sentence, replays } = answer;
    this.setBusy(false);
    this.showSentence(
      error ? `${error.line ? `Line ${error.line}: ` : ""}${error.message}` : String(sentence),
      Boolean(error),
    );
    this.owner.markError(error);
    if (Array.isArray(answer.searches)) this.listOwnSearches(answer.searches);
    this.recording = replays?.[0]?.[1] ?? "";
    const hadFocus = find("#result").contains(document.activeElement);
    const onWalk = (/** @type {(path: number[]) => number[]} */ change) => {
      this.path = change(this.path);
      this.owner.run();
    };
    find("#result").replaceChildren(...drawAnswer(answer, this.runner.templates.replay, onWalk));
    if (slow?.idle && !requested && !error) find("#result").append(element("p", {}, slow.idle));
    if (request.task === "generate") this.generator.show(answer.generated ?? null, code);
    if (request.task === "game" && answer.game) this.saveGame(answer.game, title);
    if (hadFocus) (find("#result button") ?? find("#result")).focus();
  }

  /** @param {string} game @param {string} title */
  saveGame(game, title) {
    const name = this.owner.saveGame(gamePage(this.runner.templates.game, game, title));
    this.showSentence(`Saved ${name}. Open it in a browser to play, or send it to a friend.`);
  }

  /** The replay that is shown, as a page of its own. */
  page() {
    return this.recording && withData(this.runner.templates.replay, this.recording);
  }
}

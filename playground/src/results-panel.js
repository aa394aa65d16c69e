import { control, element, find } from "../../src/view/page/script/dom.js";
import { download } from "./downloads.js";
import { GeneratorPanel } from "./generator-panel.js";
import { gamePage, withData } from "./pages.js";
import { drawAnswer } from "./results.js";
import { Runner } from "./runner.js";
import { WalkPanel } from "./walk-panel.js";

/** How long an old result stays while a new one is made, in milliseconds. Most come sooner, so nothing flickers. */
const LONGEST_OUTDATED = 700;

/** @type {Map<string | undefined, string>} */
const VERDICTS = new Map([
  ["right", "✓ Right"],
  ["wrong", "✗ Wrong"],
  ["wasteful", "△ Not finished: it does too much work"],
  ["undecided", "? Undecided"],
  ["untried", "? Not marked"],
]);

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
 * @property {(handout: Puzzle) => void} migrate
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
    this.walk = new WalkPanel(owner.run);
    /** The replay that is shown, if it is of the puzzle as it is now. @type {{ title: string, recording: string } | null} */
    this.replay = null;
    /** What to say while Python works. */
    this.busySentence = "";
    this.expiryTimer = 0;
    /** Counts the runs, so that an old one's answer is not shown. */
    this.runs = 0;
    this.pressesOfRun = 0;
    /** What the next run is to do, once. @type {SlowRequest | null} */
    this.requested = null;
    this.generator = new GeneratorPanel({ request: (request) => this.request(request), useBoard: owner.useBoard });
    this.runner = new Runner(script, wheel, {
      onProgress: (text) => find("#busy").hidden || this.showSentence(text),
      onPrint: (text) => {
        find("#printed").hidden = false;
        find("#printed").append(text);
      },
      onReady: (strategies) => {
        this.listStrategies(strategies);
        if (!find("#busy").hidden) this.showSentence(this.busySentence);
      },
    });
    for (const button of find("#tasks").querySelectorAll("button[value]")) {
      button.addEventListener("click", () => {
        this.choose(button.getAttribute("value") ?? "");
        // Generate has a form to fill in first.
        this.request(this.task in SLOW_TASKS && this.task !== "generate" ? { task: this.task } : null);
      });
    }
    find("#strategies").addEventListener("change", () => owner.run());
    find("#keep").addEventListener("click", () => this.saveReplay());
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
    this.walk.setShown(null);
    for (const button of find("#tasks").querySelectorAll("button[value]"))
      button.ariaPressed = String(button.getAttribute("value") === task);
    find("#choice").hidden = find("#keep").hidden = task !== "replay";
    find("#generator").hidden = task !== "generate";
  }

  /** Forgets the last puzzle. @param {Puzzle} next */
  clear(next) {
    this.stop("");
    find("#printed").hidden = true;
    this.walk.path = [];
    this.generator.show(null);
    find("#tasks [value=mark]").hidden = next.exercise === null;
    for (const box of find("#strategies").querySelectorAll("input")) box.checked = false;
    this.choose(next.exercise === null ? "replay" : "mark");
  }

  /** @param {string} sentence */
  stop(sentence) {
    this.expire();
    this.requested = null;
    this.runner.stop();
    this.setBusy(false);
    this.walk.setShown(null);
    find("#result").replaceChildren();
    this.showSentence(sentence);
  }

  /** What is shown, or is on its way, is no longer true. It goes unless a new result comes soon. */
  expire(busySentence = "Running…") {
    this.runs++;
    this.busySentence = busySentence;
    this.setReplay(null);
    this.setBusy(true);
    this.expiryTimer ||= setTimeout(() => this.showOnlyProgress(), LONGEST_OUTDATED);
  }

  showOnlyProgress() {
    find("#result").replaceChildren();
    this.showSentence(this.runner.isReady ? this.busySentence : "Starting Python…");
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    find("#busy").hidden = !isBusy;
    control("#stop").disabled = !isBusy;
    if (isBusy) return;
    clearTimeout(this.expiryTimer);
    this.expiryTimer = 0;
  }

  /** @param {ResultsPanel["replay"]} replay */
  setReplay(replay) {
    this.replay = replay;
    control("#keep").disabled = !replay;
  }

  /** @param {string} sentence */
  showSentence(sentence, className = "") {
    Object.assign(find("#sentence"), { textContent: sentence, className });
  }

  /** @param {Answer} answer */
  showHeadline({ error, verdict, sentence }) {
    const marked = VERDICTS.get(verdict);
    if (error) this.showSentence(`${error.line ? `Line ${error.line}: ` : ""}${error.message}`, "faulty");
    else if (marked) this.showSentence(marked, `verdict ${verdict}`);
    else this.showSentence(String(sentence));
  }

  /** Has Python take a file apart, and check it if it is an exercise. @param {object} request */
  async askForDocument(request) {
    this.expire("Reading the file…");
    this.showOnlyProgress();
    const answer = await this.runner.ask(request);
    if (answer?.document) return { puzzle: answer.document, note: answer.note };
    if (!answer?.error) throw new Error("the reading was stopped");
    this.owner.run();
    throw new Error((answer.error.line ? `line ${answer.error.line}: ` : "") + answer.error.message);
  }

  /** @param {Puzzle} puzzle */
  async run({ title, code, board, exercise }) {
    const strategies = [...find("#strategies").querySelectorAll("input")].flatMap(({ checked, value }) =>
      checked ? [value] : [],
    );
    const [requested, slow] = [this.requested, SLOW_TASKS[this.task]];
    this.requested = null;
    this.expire(requested ? SLOW_TASKS[requested.task].busy : undefined);
    const number = this.runs;
    this.generator.forgetUnlessFor(code);
    if (slow) this.showOnlyProgress();
    Object.assign(find("#printed"), { textContent: "", hidden: true });
    const request = requested ?? { task: slow ? "summary" : this.task };
    const answer = await this.runner.ask({
      ...request,
      title,
      code,
      board,
      exercise,
      strategies,
      path: this.walk.path,
      presses_of_run: this.pressesOfRun,
    });
    if (number !== this.runs || !answer) return;

    const { error, replays, walk } = answer;
    if (answer.document) this.owner.migrate(answer.document);
    this.setBusy(false);
    this.showHeadline(answer);
    this.owner.markError(error);
    if (Array.isArray(answer.searches)) this.listOwnSearches(answer.searches);
    this.setReplay(replays?.[0] ? { title, recording: replays[0][1] } : null);
    const hadFocus = find("#result").contains(document.activeElement);
    find("#result").replaceChildren(
      ...(walk ? this.walk.draw(walk) : drawAnswer(answer, this.runner.templates.replay)),
    );
    if (slow?.idle && !requested && !error) find("#result").append(element("p", {}, slow.idle));
    if (request.task === "generate") this.generator.show(answer.generated ?? null, code);
    if (request.task === "game" && answer.game) this.saveGame(answer.game, title);
    if (hadFocus) (find("#result button") ?? find("#result")).focus();
    this.walk.setShown(walk ?? null);
  }

  /** @param {string} game @param {string} title */
  saveGame(game, title) {
    const name = download(title, "_game.html", gamePage(this.runner.templates.game, game, title));
    this.showSentence(`Saved ${name}. Open it in a browser to play, or send it to a friend.`);
  }

  saveReplay() {
    if (this.replay)
      download(this.replay.title, ".html", withData(this.runner.templates.replay, this.replay.recording));
  }
}

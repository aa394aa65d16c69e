import { control, element, find } from "../../src/view/page/script/dom.js";
import { BoardEditor } from "./board-editor.js";
import { earlierBoards, keepBoard } from "./earlier-boards.js";
import { Editor } from "./editor.js";
import { fromLink, toLink, toPython } from "./format.js";
import { ResultsPanel } from "./results-panel.js";
import { isUntrusted, SavedPuzzles, trust } from "./saved-puzzles.js";

/** How long after the last keystroke a run begins, in milliseconds. */
const PAUSE = 300;

/** @param {...(string | Node)} parts */
function showMessage(...parts) {
  find("#message").hidden = parts.length === 0;
  find("#message").replaceChildren(...parts);
}

/** @param {string} what @param {() => unknown} work */
async function showErrorsOf(what, work) {
  try {
    await work();
  } catch (error) {
    showMessage(`${what}: ${/** @type {Error} */ (error).message}.`);
  }
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The left-hand side: the open puzzle, which is saved at every edit. */
class Playground {
  /** @param {{ wheel: string, documents: Record<string, Puzzle> }} catalogue @param {string} script */
  constructor({ wheel, documents }, script) {
    this.id = "";
    this.puzzle = Object.values(documents)[0];
    this.timer = 0;
    /** The id of the puzzle from a link whose rules the worker has run, if any. */
    this.linkedIdInWorker = "";
    this.savedPuzzles = new SavedPuzzles(documents, (id) => (id === this.id ? this.load() : this.list()));
    this.editor = new Editor(find("#editor"), () => this.edited());
    this.boardEditor = new BoardEditor(() => this.edited());
    this.results = new ResultsPanel(script, wheel, {
      run: () => this.run(),
      markError: (error) => this.editor.markError(error),
      useBoard: (board) =>
        showErrorsOf("Your board cannot be kept, so it was not replaced", () => this.useBoard(board)),
      saveGame: (page) => {
        const name = `${this.fileName()}_game.html`;
        download(name, page);
        return name;
      },
    });
    this.listen();
  }

  fileName() {
    const words = this.puzzle.title.toLowerCase().replace(/[^a-z0-9]+/g, "_");
    return words.replace(/^[\d_]+|_$/g, "") || "puzzle";
  }

  listen() {
    const actions = {
      "#run": () => {
        trust(this.id);
        showMessage();
        this.run();
      },
      "#reset": () => this.reset(),
      "#open": () => find("#file").click(),
      "#download": () => download(`${this.fileName()}.py`, toPython(this.puzzle)),
      "#keep": () => this.results.page() && download(`${this.fileName()}.html`, this.results.page()),
      "#share": () => this.share(),
    };
    for (const [button, act] of Object.entries(actions)) find(button).addEventListener("click", act);
    find("#document").addEventListener("change", () =>
      showErrorsOf("That work cannot be opened", () => this.open(control("#document").value)),
    );
    find("#file").addEventListener("change", () => showErrorsOf("That file cannot be opened", () => this.openFile()));
    addEventListener("hashchange", () => this.followLink());
  }

  async followLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    await showErrorsOf("That link cannot be opened", async () => {
      const packed = link.get("puzzle");
      const id = packed === null ? link.get("open") : this.savedPuzzles.add("link", await fromLink(packed));
      if (id !== null) this.open(id);
    });
    const [first] = this.savedPuzzles.ids();
    if (!this.id) await showErrorsOf("Your saved work cannot be opened", () => this.open(first, true));
  }

  /** @param {string} id */
  open(id, keepsMessage = false) {
    this.list();
    const puzzle = this.savedPuzzles.get(id);
    this.id = id;
    history.replaceState(null, "", `#${new URLSearchParams({ open: id })}`);
    if (!keepsMessage) showMessage();
    this.results.clear(puzzle);
    this.load();
  }

  load() {
    this.puzzle = this.savedPuzzles.get(this.id);
    this.list();
    find("#task").textContent = this.puzzle.task;
    this.editor.show(this.puzzle.code);
    this.boardEditor.show(this.puzzle.board, this.savedPuzzles.first(this.id)?.board ?? "");
    this.results.generator.showEarlier(earlierBoards(this.id));
    this.run();
  }

  list() {
    const titleOf = (/** @type {string} */ id) => {
      try {
        return this.savedPuzzles.get(id).title + (/^(link|file) /.test(id) ? ` (from a ${id.slice(0, 4)})` : "");
      } catch {
        return id;
      }
    };
    find("#document").replaceChildren(
      ...this.savedPuzzles.ids().map((id) => new Option(titleOf(id), id, false, id === this.id)),
    );
  }

  edited() {
    this.puzzle = { ...this.puzzle, code: this.editor.code, board: this.boardEditor.board };
    showErrorsOf("This work cannot be saved", () => this.savedPuzzles.save(this.id, this.puzzle));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.run(), PAUSE);
  }

  /** Replaces the board, and keeps the old one unless it is a generated level. @param {string} board */
  useBoard(board) {
    const { generator } = this.results;
    if (board !== this.puzzle.board && !generator.isShowing(this.puzzle.board)) {
      keepBoard(this.id, this.puzzle.board);
      generator.showEarlier(earlierBoards(this.id));
    }
    this.boardEditor.show(board, this.savedPuzzles.first(this.id)?.board ?? "");
    this.edited();
  }

  run() {
    clearTimeout(this.timer);
    if (isUntrusted(this.id)) {
      this.results.stop("Not run yet.");
      showMessage("This code came from a link. Read it, and press Run when you trust it.");
      return;
    }
    // Someone else's rules could leave code in the worker that reads the next ones.
    if (this.linkedIdInWorker && this.linkedIdInWorker !== this.id) this.results.runner.restart();
    this.linkedIdInWorker = this.id.startsWith("link ") ? this.id : "";
    this.results.run(this.puzzle);
  }

  reset() {
    const first = this.savedPuzzles.first(this.id);
    if (!first || !confirm("Put back the rules and the board that this puzzle came with?")) return;
    this.boardEditor.show(first.board, first.board);
    this.editor.replace(first.code);
    this.edited();
  }

  async openFile() {
    const [file] = control("#file").files ?? [];
    if (file.size > 1_000_000) throw new Error("it is over a megabyte");
    const code = await file.text();
    control("#file").value = "";
    if (this.linkedIdInWorker) this.results.runner.restart();
    const { document, error } = (await this.results.runner.ask({ task: "open", code })) ?? {};
    if (!document) throw new Error(error ? `line ${error.line}: ${error.message}` : "the reading was stopped");
    this.open(this.savedPuzzles.add("file", document));
  }

  async share() {
    const value = new URL(`#${await toLink(this.puzzle)}`, location.href).href;
    const field = element("input", { value, readOnly: true, ariaLabel: "The link" });
    showMessage("This link holds the rules and the board. Copy it:", field);
    /** @type {HTMLInputElement} */ (field).select();
  }
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const setTheme = () => document.documentElement.classList.toggle("dark", prefersDark.matches);
prefersDark.addEventListener("change", setTheme);
setTheme();

showErrorsOf("The playground cannot start; it needs a web server, and a browser from 2023 or later", async () => {
  const [catalogue, script] = await Promise.all(
    ["catalogue.json", "worker.js"].map(async (name) => (await fetch(name)).text()),
  );
  await new Playground(JSON.parse(catalogue), script).followLink();
});

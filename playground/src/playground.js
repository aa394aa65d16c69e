import { control, element, find } from "../../src/view/page/script/dom.js";
import { BoardEditor } from "./board-editor.js";
import { download } from "./downloads.js";
import { earlierBoards, keepBoard } from "./earlier-boards.js";
import { Editor } from "./editor.js";
import { holdsTeachersFile, unpack } from "./format.js";
import { hideNotices, showErrorsOf, showNotice } from "./notices.js";
import { splitPython, toPython } from "./python-file.js";
import { ResultsPanel } from "./results-panel.js";
import { isUntrusted, SavedPuzzles, trust } from "./saved-puzzles.js";
import { showLink } from "./sharing.js";
import { drawTask } from "./task.js";

/** How long after the last keystroke a run begins, in milliseconds. */
const PAUSE = 300;

/** The left-hand side: the open puzzle, which is saved at every edit. */
export class Playground {
  /** @param {{ wheel: string, documents: Record<string, Puzzle> }} catalogue @param {string} script */
  constructor({ wheel, documents }, script) {
    this.id = "";
    this.puzzle = Object.values(documents)[0];
    this.timer = 0;
    /** The id of the puzzle from a link whose rules the worker has run, if any. */
    this.linkedIdInWorker = "";
    this.savedPuzzles = new SavedPuzzles(documents, (id) => (id === this.id ? this.reload() : this.list()));
    this.editor = new Editor(find("#editor"), () => this.edited());
    this.boardEditor = new BoardEditor(() => this.edited());
    this.results = new ResultsPanel(script, wheel, {
      run: () => this.run(),
      markError: (error) => this.editor.markError(error),
      useBoard: (board) => this.useBoard(board),
      migrate: (handout) => this.migrate(handout),
    });
    this.listen();
  }

  /** What the open puzzle was before any edit. */
  get first() {
    return this.savedPuzzles.first(this.id);
  }

  listen() {
    const actions = {
      "#run": () => {
        trust(this.id);
        this.results.pressesOfRun++;
        this.run();
      },
      "#reset": () => confirm("Put back the rules and the board that this puzzle came with?") && this.reset(),
      "#rename": () => this.rename(),
      "#delete": () => this.delete(),
      "#open": () => find("#file").click(),
      "#download": () => this.download(),
      "#share": () => showErrorsOf("This exercise cannot be shared", () => this.share()),
    };
    for (const [button, act] of Object.entries(actions)) find(button).addEventListener("click", act);
    find("#document").addEventListener("change", () =>
      showErrorsOf("That work cannot be opened", () => this.open(control("#document").value)),
    );
    find("#file").addEventListener("change", () => showErrorsOf("That file cannot be opened", () => this.openFile()));
    addEventListener("hashchange", () => this.followLink());
  }

  async followLink() {
    hideNotices("error");
    const link = new URLSearchParams(location.hash.slice(1));
    const [packed, id] = [link.get("puzzle"), link.get("open")];
    await showErrorsOf("That link cannot be opened", async () => {
      if (packed !== null) this.openFromOutside("link", await unpack(packed));
      else if (id !== null) this.open(id);
    });
    const [first] = this.savedPuzzles.ids();
    if (!this.id) await showErrorsOf("Your saved work cannot be opened", () => this.open(first, true));
  }

  async openFile() {
    const [file] = control("#file").files ?? [];
    control("#file").value = "";
    if (file.size > 1_000_000) throw new Error("it is over a megabyte");
    const { code, asSet, isADownload } = await splitPython(await file.text());
    clearTimeout(this.timer);
    if (this.linkedIdInWorker) this.results.runner.restart();
    const request = { task: "open", code, may_be_exercise: asSet === null, is_a_download: isADownload };
    const { puzzle, note } = await this.results.askForDocument(request);
    if (asSet) this.open(this.savedPuzzles.add("file", asSet, { ...puzzle, exercise: asSet.exercise }));
    else this.openFromOutside("file", puzzle);
    if (note) showNotice("error", note);
  }

  /** @param {"link" | "file"} kind @param {Puzzle} puzzle */
  openFromOutside(kind, puzzle) {
    this.open(this.savedPuzzles.add(kind, puzzle));
    if (this.puzzle.code === puzzle.code && this.puzzle.board === puzzle.board) return;
    const button = element("button", { type: "button", onclick: () => this.reset() }, `Show the ${kind}'s version`);
    showNotice("change", `You have opened this ${kind} before, so you see it with your own edits. `, button);
  }

  /** @param {string} id */
  open(id, keepsError = false) {
    this.list();
    const puzzle = this.savedPuzzles.get(id);
    this.id = id;
    history.replaceState(null, "", `#${new URLSearchParams({ open: id })}`);
    if (!keepsError) hideNotices("error");
    this.results.clear(puzzle);
    this.load();
  }

  load() {
    this.savedPuzzles.renewAnswerKey(this.id);
    this.puzzle = this.savedPuzzles.get(this.id);
    this.list();
    hideNotices("link", "change");
    find("#task").replaceChildren(...drawTask(this.puzzle.task));
    this.editor.show(this.puzzle.code);
    this.boardEditor.show(this.puzzle, this.first.board);
    this.results.generator.showEarlier(earlierBoards(this.id));
    this.run();
  }

  /** Shows what is saved now, or the first puzzle if the open one has been deleted. */
  reload() {
    const ids = this.savedPuzzles.ids();
    if (ids.includes(this.id)) this.load();
    else this.open(ids[0]);
  }

  list() {
    const option = (/** @type {string} */ id) => new Option(this.savedPuzzles.label(id), id, false, id === this.id);
    find("#document").replaceChildren(...this.savedPuzzles.ids().map(option));
  }

  /** @param {Partial<Puzzle>} change */
  save(change) {
    this.puzzle = { ...this.puzzle, ...change };
    this.savedPuzzles.save(this.id, this.puzzle);
    hideNotices("error", "link", "change");
  }

  edited() {
    this.save({ code: this.editor.code, board: this.boardEditor.board });
    this.boardEditor.useSymbolsOf(this.puzzle.code);
    this.results.expire();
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
    this.boardEditor.replace(board);
  }

  run() {
    clearTimeout(this.timer);
    if (isUntrusted(this.id)) {
      this.results.stop("Not run yet.");
      showNotice("trust", "This code came from a link. Read it, and press Run when you trust it.");
      return;
    }
    hideNotices("trust");
    // Someone else's rules could leave code in the worker that reads the next ones.
    if (this.linkedIdInWorker && this.linkedIdInWorker !== this.id) this.results.runner.restart();
    this.linkedIdInWorker = this.id.startsWith("link ") ? this.id : "";
    this.results.run(this.puzzle);
  }

  /** @param {Puzzle} handout */
  migrate(handout) {
    if (!holdsTeachersFile(this.puzzle)) return;
    this.savedPuzzles.migrate(this.id, handout);
    this.puzzle = this.savedPuzzles.get(this.id);
  }

  /** Migrates the open puzzle now, if no run has done so yet. It throws if it cannot. */
  async dropTeachersFile() {
    const { id, puzzle } = this;
    if (!holdsTeachersFile(puzzle)) return;
    if (isUntrusted(id)) throw new Error("it came from an older link, so press Run first");
    clearTimeout(this.timer);
    const { puzzle: handout } = await this.results.askForDocument({ task: "migrate", exercise: puzzle.exercise });
    if (id !== this.id) throw new Error("another puzzle was opened");
    this.migrate(handout);
    this.run();
  }

  async share() {
    await this.dropTeachersFile();
    await showLink(this.puzzle, this.first);
  }

  /** The student's own work can always be downloaded. */
  async download() {
    const { id } = this;
    await showErrorsOf("The file has your work, but Mark will not work in it", () => this.dropTeachersFile());
    const puzzle = id === this.id ? this.puzzle : this.savedPuzzles.get(id);
    const exercise = holdsTeachersFile(puzzle) ? null : puzzle.exercise;
    download(puzzle.title, ".py", await toPython({ ...puzzle, exercise }, this.savedPuzzles.first(id)));
  }

  /** As an edit, which can be undone. @param {Puzzle} puzzle */
  replace({ code, board }) {
    this.boardEditor.replace(board);
    this.editor.replace(code);
  }

  /** The edits stay in the menu, as a puzzle of their own. */
  reset() {
    const [before, { first }] = [this.puzzle, this];
    if (before.code === first.code && before.board === first.board) return;
    const [known, copy] = [this.savedPuzzles.ids(), this.savedPuzzles.keepCopy(this.id)];
    this.replace(first);
    this.list();
    const onclick = () => {
      this.replace(before);
      if (!known.includes(copy)) this.savedPuzzles.delete(copy);
      this.list();
    };
    const sentence = `The rules and the board are as they first were. Your edits are in the menu, as “${this.savedPuzzles.label(copy)}”. `;
    showNotice("change", sentence, element("button", { type: "button", onclick }, "Undo"));
  }

  rename() {
    const title = prompt("A new name for this puzzle:", this.puzzle.title)?.trim();
    if (!title) return;
    this.save({ title });
    this.list();
  }

  delete() {
    const { id } = this;
    const what = `${this.savedPuzzles.isBundled(id) ? "your work on " : ""}“${this.puzzle.title}”`;
    if (!confirm(`Delete ${what}?`)) return;
    const restore = this.savedPuzzles.delete(id);
    this.reload();
    const onclick = () => {
      restore();
      this.open(id);
    };
    showNotice("change", `You have deleted ${what}. `, element("button", { type: "button", onclick }, "Undo"));
  }
}

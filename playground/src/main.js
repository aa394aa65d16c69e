import { control, element, find } from "../../src/view/page/script/dom.js";
import { Bench } from "./bench.js";
import { Easel } from "./easel.js";
import { Editor } from "./editor.js";
import { fromLink, toLink, toPython } from "./format.js";
import { isUntrusted, Shelf, trust } from "./shelf.js";

/** How long after the last keystroke a run begins, in milliseconds. */
const PAUSE = 300;

/** @param {...(string | Node)} parts */
function tell(...parts) {
  find("#message").hidden = parts.length === 0;
  find("#message").replaceChildren(...parts);
}

/** @param {string} what @param {() => unknown} work */
async function orTell(what, work) {
  try {
    await work();
  } catch (error) {
    tell(`${what}: ${/** @type {Error} */ (error).message}.`);
  }
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The left-hand side: the puzzle in hand, which is saved at every edit. */
class Playground {
  /** @param {{ wheel: string, documents: Record<string, Puzzle> }} catalogue @param {string} script */
  constructor({ wheel, documents }, script) {
    this.id = "";
    this.puzzle = Object.values(documents)[0];
    this.timer = 0;
    /** The puzzle from outside whose rules the worker has run, if any. */
    this.stranger = "";
    this.shelf = new Shelf(documents, (id) => (id === this.id ? this.load() : this.list()));
    this.editor = new Editor(find("#editor"), () => this.edited());
    this.easel = new Easel(() => this.edited());
    this.bench = new Bench(script, wheel, {
      run: () => this.run(),
      markError: (error) => this.editor.markError(error),
    });
    this.listen();
  }

  listen() {
    const fileName = () =>
      this.puzzle.title
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "_")
        .replace(/^[\d_]+|_$/g, "") || "puzzle";
    const actions = {
      "#run": () => {
        trust(this.id);
        tell();
        this.run();
      },
      "#reset": () => this.reset(),
      "#open": () => find("#file").click(),
      "#download": () => download(`${fileName()}.py`, toPython(this.puzzle)),
      "#keep": () => this.bench.page() && download(`${fileName()}.html`, this.bench.page()),
      "#share": () => this.share(),
    };
    for (const [button, act] of Object.entries(actions)) find(button).addEventListener("click", act);
    find("#document").addEventListener("change", () =>
      orTell("That work cannot be opened", () => this.open(control("#document").value)),
    );
    find("#file").addEventListener("change", () => orTell("That file cannot be opened", () => this.openFile()));
    addEventListener("hashchange", () => this.followLink());
  }

  async followLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    await orTell("That link cannot be opened", async () => {
      const packed = link.get("puzzle");
      const id = packed === null ? link.get("open") : this.shelf.adopt("link", await fromLink(packed));
      if (id !== null) this.open(id);
    });
    const [first] = this.shelf.ids();
    if (!this.id) await orTell("Your saved work cannot be opened", () => this.open(first, true));
  }

  /** @param {string} id */
  open(id, keepsMessage = false) {
    this.list();
    const puzzle = this.shelf.get(id);
    this.id = id;
    history.replaceState(null, "", `#${new URLSearchParams({ open: id })}`);
    if (!keepsMessage) tell();
    this.bench.clear(puzzle);
    this.load();
  }

  load() {
    this.puzzle = this.shelf.get(this.id);
    this.list();
    find("#task").textContent = this.puzzle.task;
    this.editor.show(this.puzzle.code);
    this.easel.show(this.puzzle.board, this.shelf.first(this.id)?.board ?? "");
    this.run();
  }

  list() {
    const titleOf = (/** @type {string} */ id) => {
      try {
        return this.shelf.get(id).title + (/^(link|file) /.test(id) ? ` (from a ${id.slice(0, 4)})` : "");
      } catch {
        return id;
      }
    };
    find("#document").replaceChildren(
      ...this.shelf.ids().map((id) => new Option(titleOf(id), id, false, id === this.id)),
    );
  }

  edited() {
    this.puzzle = { ...this.puzzle, code: this.editor.code, board: this.easel.board };
    orTell("This work cannot be saved", () => this.shelf.save(this.id, this.puzzle));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.run(), PAUSE);
  }

  run() {
    clearTimeout(this.timer);
    if (isUntrusted(this.id)) {
      this.bench.stop("Not run yet.");
      tell("This code came from a link. Read it, and press Run when you trust it.");
      return;
    }
    // Someone else's rules could lie in wait in the worker, to read the next ones.
    if (this.stranger && this.stranger !== this.id) this.bench.runner.restart();
    this.stranger = this.id.startsWith("link ") ? this.id : "";
    this.bench.run(this.puzzle);
  }

  reset() {
    const first = this.shelf.first(this.id);
    if (!first || !confirm("Put back the rules and the board that this puzzle came with?")) return;
    this.easel.show(first.board, first.board);
    this.editor.replace(first.code);
    this.edited();
  }

  async openFile() {
    const [file] = control("#file").files ?? [];
    if (file.size > 1_000_000) throw new Error("it is over a megabyte");
    const code = await file.text();
    control("#file").value = "";
    if (this.stranger) this.bench.runner.restart();
    const { document, error } = (await this.bench.runner.ask({ task: "open", code })) ?? {};
    if (!document) throw new Error(error ? `line ${error.line}: ${error.message}` : "the reading was stopped");
    this.open(this.shelf.adopt("file", document));
  }

  async share() {
    const value = new URL(`#${await toLink(this.puzzle)}`, location.href).href;
    const field = element("input", { value, readOnly: true, ariaLabel: "The link" });
    tell("This link holds the rules and the board. Copy it:", field);
    /** @type {HTMLInputElement} */ (field).select();
  }
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const setTheme = () => document.documentElement.classList.toggle("dark", prefersDark.matches);
prefersDark.addEventListener("change", setTheme);
setTheme();

orTell("The playground cannot start; it needs a web server, and a browser from 2023 or later", async () => {
  const [catalogue, script] = await Promise.all(
    ["catalogue.json", "worker.js"].map(async (name) => (await fetch(name)).text()),
  );
  await new Playground(JSON.parse(catalogue), script).followLink();
});

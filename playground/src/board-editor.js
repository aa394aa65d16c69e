import { control, element, find } from "../../src/view/page/script/dom.js";
import { drawCells } from "./cells.js";
import { History } from "./history.js";

const LONGEST_SIDE = 40;
const MOST_BRUSHES = 14;
/** The symbols in `sw.Grid(text, ".#SG")`. */
const GRID_SYMBOLS = /\bGrid\([^,\n]*,\s*(?:symbols\s*=\s*)?(["'])(.*?)\1/;
/** The symbol in `grid.find("S")` or `text.index("S")`, of which the rules expect just one. */
const SINGLE_SYMBOL = /\.(?:find|index)\(\s*(["'])(.)\1\s*\)/gu;

/** The board, to be typed or drawn. */
export class BoardEditor {
  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.field = control("#board");
    this.onEdit = onEdit;
    this.history = new History("");
    /** The board that the puzzle came with. */
    this.first = "";
    this.symbolsOfRules = "";
    /** @type {string[]} */
    this.singleSymbols = [];
    this.brush = "#";
    this.listen();
  }

  listen() {
    this.field.addEventListener("input", () => this.replace(this.field.value, "typing"));
    const cells = find("#cells");
    let stroke = Symbol();
    cells.addEventListener("pointerdown", (event) => {
      cells.setPointerCapture(event.pointerId);
      stroke = Symbol();
      this.paint(event, stroke);
    });
    cells.addEventListener(
      "pointermove",
      (event) => cells.hasPointerCapture(event.pointerId) && this.paint(event, stroke),
    );
    find("#undo").addEventListener("click", () => this.travel(-1));
    find("#redo").addEventListener("click", () => this.travel(1));
    find("#input").addEventListener("keydown", (event) => {
      const steps = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
      if (!steps || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.travel(steps);
    });
  }

  get board() {
    return this.history.text;
  }

  /** Floor, wall, and then whatever else the puzzle uses. */
  get symbols() {
    const ground = /^[01\s]+$/.test(this.first) ? "01" : ".#";
    const others = [...(this.first + this.symbolsOfRules + this.board).replace(/\s/g, "")].sort();
    return [...new Set([...ground, ...others])];
  }

  /** Shows another puzzle's board, with nothing to undo. @param {Puzzle} puzzle @param {string} first */
  show({ board, code }, first) {
    [this.history, this.first] = [new History(board), first];
    this.brush = this.symbols[1];
    this.useSymbolsOf(code);
    this.draw();
  }

  /** @param {string} code */
  useSymbolsOf(code) {
    this.symbolsOfRules = GRID_SYMBOLS.exec(code)?.[2] ?? "";
    this.singleSymbols = Array.from(code.matchAll(SINGLE_SYMBOL), (found) => found[2]);
    this.drawBrushes();
  }

  /** As an edit, which can be undone. @param {string} board @param {unknown} [gesture] */
  replace(board, gesture) {
    this.history.record(board, gesture);
    this.edited();
  }

  /** @param {number} steps −1 is an undo, and 1 a redo. */
  travel(steps) {
    this.history.go(steps);
    this.edited();
  }

  rows() {
    return this.board
      .trim()
      .split(/\r?\n/)
      .map((row) => [...row]);
  }

  edited() {
    this.draw();
    this.onEdit();
  }

  draw() {
    if (this.field.value !== this.board) this.field.value = this.board;
    control("#undo").disabled = !this.history.canGo(-1);
    control("#redo").disabled = !this.history.canGo(1);
    const [rows, symbols] = [this.rows(), this.symbols];
    const isGrid = rows.every((row) => row.length === rows[0].length && !row.includes(" "));
    find("#drawing").hidden = !isGrid || !rows[0].length || Math.max(rows.length, rows[0].length) > LONGEST_SIDE;
    if (find("#drawing").hidden) return;
    const roleOf = (/** @type {string} */ symbol) =>
      ["floor", "wall"][symbols.indexOf(symbol)] ?? { S: "agent", G: "goal" }[symbol] ?? "terrain";
    find("#cells").replaceChildren(drawCells(rows.map((row) => row.map((symbol) => [symbol, roleOf(symbol)]))));
    this.drawBrushes();
  }

  drawBrushes() {
    const symbols = this.symbols.slice(0, MOST_BRUSHES);
    const [floor, wall] = symbols;
    if (!symbols.includes(this.brush)) this.brush = wall;
    const take = (/** @type {string} */ symbol) => {
      this.brush = symbol;
      this.drawBrushes();
    };
    const brushes = symbols.map((symbol) =>
      element("button", { type: "button", ariaPressed: "false", onclick: () => take(symbol) }, symbol),
    );
    /** @type {[string, string, (rows: string[][]) => string[][]][]} */
    const sizes = [
      ["+↓", "Add a row", (rows) => [...rows, rows[0].map(() => floor)]],
      ["−↓", "Remove a row", (rows) => rows.slice(0, Math.max(1, rows.length - 1))],
      ["+→", "Add a column", (rows) => rows.map((row) => [...row, floor])],
      ["−→", "Remove a column", (rows) => rows.map((row) => row.slice(0, Math.max(1, row.length - 1)))],
    ];
    const resizers = sizes.map(([text, title, resize]) =>
      element("button", { type: "button", title, onclick: () => this.write(resize(this.rows())) }, text),
    );
    // The same buttons stay, so that one keeps the focus.
    const key = symbols.join("");
    if (find("#brushes").dataset.symbols !== key) find("#brushes").replaceChildren(...brushes, ...resizers);
    find("#brushes").dataset.symbols = key;
    for (const button of find("#brushes").querySelectorAll("[aria-pressed]"))
      button.ariaPressed = String(button.textContent === this.brush);
  }

  /** A symbol of which there must be one is moved, and never painted over. @param {PointerEvent} event @param {symbol} stroke */
  paint({ clientX, clientY }, stroke) {
    const [rows, { x, y, width, height }] = [this.rows(), find("#cells > div").getBoundingClientRect()];
    const [row, col] = [((clientY - y) / height) * rows.length, ((clientX - x) / width) * rows[0].length].map(
      Math.floor,
    );
    if ([undefined, this.brush, ...this.singleSymbols].includes(rows[row]?.[col])) return;
    const cleared = rows.map((symbols) =>
      symbols.map((symbol) =>
        symbol === this.brush && this.singleSymbols.includes(symbol) ? this.symbols[0] : symbol,
      ),
    );
    cleared[row][col] = this.brush;
    this.write(cleared, stroke);
  }

  /** @param {string[][]} rows @param {symbol} [stroke] */
  write(rows, stroke) {
    this.replace(rows.map((row) => row.join("")).join("\n"), stroke);
  }
}

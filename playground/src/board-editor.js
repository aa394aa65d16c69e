import { control, element, find } from "../../src/view/page/script/dom.js";
import { drawCells } from "./cells.js";

const LONGEST_SIDE = 40;

/** The board, to be typed or drawn. */
export class BoardEditor {
  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.field = control("#board");
    this.onEdit = onEdit;
    /** Floor, wall, and then whatever else the puzzle uses. */
    this.symbols = [".", "#"];
    this.brush = "#";
    this.field.addEventListener("input", () => this.edited());
    const cells = find("#cells");
    cells.addEventListener("pointerdown", (event) => {
      cells.setPointerCapture(event.pointerId);
      this.paint(event);
    });
    cells.addEventListener("pointermove", (event) => cells.hasPointerCapture(event.pointerId) && this.paint(event));
  }

  get board() {
    return this.field.value;
  }

  /** @param {string} board @param {string} first The board that the puzzle came with. */
  show(board, first) {
    this.field.value = board;
    const ground = /^[01\s]+$/.test(first) ? "01" : ".#";
    this.symbols = [...new Set(ground + [...(first + board).replace(/\s/g, "")].sort().join(""))].slice(0, 14);
    this.brush = ground[1];
    this.draw();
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
    const rows = this.rows();
    const isGrid = rows.every((row) => row.length === rows[0].length && !row.includes(" "));
    find("#drawing").hidden = !isGrid || !rows[0].length || Math.max(rows.length, rows[0].length) > LONGEST_SIDE;
    if (find("#drawing").hidden) return;
    const roleOf = (/** @type {string} */ symbol) =>
      ["floor", "wall"][this.symbols.indexOf(symbol)] ?? { S: "agent", G: "goal" }[symbol] ?? "terrain";
    find("#cells").replaceChildren(drawCells(rows.map((row) => row.map((symbol) => [symbol, roleOf(symbol)]))));
    this.drawBrushes();
  }

  drawBrushes() {
    const [floor] = this.symbols;
    const take = (/** @type {string} */ symbol) => {
      this.brush = symbol;
      this.drawBrushes();
    };
    const brushes = this.symbols.map((symbol) =>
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
    const key = this.symbols.join("");
    if (find("#brushes").dataset.symbols !== key) find("#brushes").replaceChildren(...brushes, ...resizers);
    find("#brushes").dataset.symbols = key;
    for (const button of find("#brushes").querySelectorAll("[aria-pressed]"))
      button.ariaPressed = String(button.textContent === this.brush);
  }

  /** There is one start and one goal, so painting either moves it. @param {PointerEvent} event */
  paint({ clientX, clientY }) {
    const [rows, { x, y, width, height }] = [this.rows(), find("#cells > div").getBoundingClientRect()];
    const [row, col] = [((clientY - y) / height) * rows.length, ((clientX - x) / width) * rows[0].length].map(
      Math.floor,
    );
    if ([undefined, this.brush, "S", "G"].includes(rows[row]?.[col])) return;
    const cleared = rows.map((symbols) =>
      symbols.map((symbol) => (symbol === this.brush && "SG".includes(symbol) ? this.symbols[0] : symbol)),
    );
    cleared[row][col] = this.brush;
    this.write(cleared);
  }

  /** @param {string[][]} rows */
  write(rows) {
    this.field.value = rows.map((row) => row.join("")).join("\n");
    this.edited();
  }
}

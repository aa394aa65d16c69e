import { colour, contextOf, shape } from "./dom.js";
import { crossPath, EXPANDED, FRONTIER, MARKINGS, styleOf } from "./markings.js";
import { drawLook, fixedMarksOf, layered } from "./paint.js";
import { wrap } from "./words.js";

const [LINE, PADDING] = [17, 5];

/** Draws states as nodes: by their boards if those are small, or else in words. */
export class NodePainter {
  /** @param {import("./state-table.js").StateTable} stateTable @param {number} cell The size of a board's cell, or 0 for words. */
  constructor(stateTable, cell) {
    this.stateTable = stateTable;
    this.cell = cell;
    this.fixedMarks = cell ? fixedMarksOf(stateTable, () => true) : [];
    /** The boards drawn so far, by theme and state. @type {Map<string, string>} */
    this.images = new Map();
  }

  /** @param {import("./tree.js").PlacedNode} placed @param {{ note: string, f: string }} numbers A line for within it, and one for its corner. @param {string[]} classes */
  node({ state, entry, box: { x, y, width, height } }, { note, f }, classes) {
    const half = Number(classes.includes("backward"));
    const ofTheBody = {
      expanded: EXPANDED[half],
      frontier: FRONTIER[half],
      lost: MARKINGS.lost,
      current: MARKINGS.current,
    };
    const markings = Object.entries(ofTheBody).flatMap(([name, marking]) => (classes.includes(name) ? marking : []));
    const cross = {
      class: "cross",
      d: crossPath([-width / 2 - 9, -height / 2 - 9], 44),
      style: styleOf(MARKINGS.lost),
    };
    /** @param {string} name @param {number} grow @param {...import("./markings.js").Marking} markings */
    const frame = (name, grow, ...markings) =>
      shape("rect", {
        class: name,
        style: markings.map(styleOf).join(""),
        x: -width / 2 - grow,
        y: -height / 2 - grow,
        width: width + 2 * grow,
        height: height + 2 * grow,
        rx: 5 + grow,
      });
    const name = this.stateTable.name(state);
    const room = { width: width - 2 * PADDING, height: height - 2 * PADDING - (note ? LINE : 0) };
    const middle = note ? -LINE / 2 : 0;
    const squeezed =
      wrap(note, room.width, 13).length > 1 ? { textLength: room.width, lengthAdjust: "spacingAndGlyphs" } : {};
    const attributes = {
      class: ["node", ...classes].join(" "),
      transform: `translate(${x} ${y})`,
      role: "button",
      "data-state": state,
      "data-entry": entry,
    };
    return shape(
      "g",
      { ...attributes, tabindex: classes.includes("current") ? 0 : -1 },
      shape("title", {}, name),
      frame("body", 0, ...markings),
      ...(this.stateTable.goals.has(state) ? [frame("ring", 5, MARKINGS.goal)] : []),
      ...(classes.includes("meeting") ? [frame("meeting-ring", 7, MARKINGS.meeting)] : []),
      frame("pick", 9),
      this.cell ? this.board(state, middle) : this.words(name, room, middle),
      shape(
        "text",
        { class: "note", y: height / 2 - PADDING - LINE / 2 + 1, .../** @type {object} */ (squeezed) },
        note,
      ),
      ...(classes.includes("lost") ? [shape("path", cross)] : []),
      shape("text", { class: "f", x: width / 2, y: -height / 2 - 9 }, f),
    );
  }

  /** Too long a name is made smaller, and never cut. @param {string} name @param {{ width: number, height: number }} room @param {number} middle @returns {SVGElement} */
  words(name, room, middle, scale = 1) {
    const lines = wrap(name, room.width / scale, 14);
    if (lines.length * LINE * scale > room.height + 1 && scale > 0.1)
      return this.words(name, room, middle, scale * 0.85);
    const texts = lines.map((line, index) => shape("text", { y: (index - (lines.length - 1) / 2) * LINE }, line));
    return shape("g", { class: "name", transform: `translate(0 ${middle}) scale(${scale})` }, ...texts);
  }

  /** @param {number} state @param {number} middle */
  board(state, middle) {
    const { stateTable, cell } = this;
    const [width, height] = [(stateTable.board?.width ?? 0) * cell, (stateTable.board?.height ?? 0) * cell];
    const key = `${colour("floor")} ${state}`;
    if (this.images.size > 5000) this.images.clear();
    if (!this.images.has(key)) {
      const canvas = document.createElement("canvas");
      const context = contextOf(canvas, width, height, 2);
      context.fillStyle = colour("floor");
      context.fillRect(0, 0, width, height);
      for (const mark of layered(stateTable, this.fixedMarks, state))
        drawLook(context, stateTable.looks[mark[4]], mark, [cell, cell]);
      this.images.set(key, canvas.toDataURL());
    }
    const place = { x: -width / 2, y: middle - height / 2, width, height };
    const rendering = stateTable.looks.some((look) => look.sprite) ? "pixelated" : "auto";
    return shape("image", { href: this.images.get(key) ?? "", "image-rendering": rendering, ...place });
  }
}

import { find } from "./dom.js";

/** Below this, a node's words cannot be read, so a large graph is followed and not fitted. */
const READABLE = 0.75;
const LARGEST = 2.2;

/** Pan and zoom for an SVG. It follows the current node, until the reader takes over for a step. */
export class Camera {
  /** @param {HTMLElement} pane @param {SVGElement} svg */
  constructor(pane, svg) {
    this.pane = pane;
    this.svg = svg;
    this.view = { x: 0, y: 0, scale: 1 };
    /** The reader's own choice of scale. @type {number | null} */
    this.zoom = null;
    this.fitsAll = false;
    /** @type {Box} */
    this.bounds = { x: 0, y: 0, width: 1, height: 1 };
    this.hasDragged = false;
    find(".in", pane).addEventListener("click", () => this.magnify(1.4));
    find(".out", pane).addEventListener("click", () => this.magnify(1 / 1.4));
    find(".fit", pane).addEventListener("click", () => {
      [this.zoom, this.fitsAll] = [null, true];
      this.look(this.bounds.x, this.bounds.y, this.fit());
    });
    svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.magnify(event.deltaY < 0 ? 1.15 : 1 / 1.15);
    });
    svg.addEventListener("pointerdown", (event) => this.drag(event));
  }

  fit() {
    return Math.min(this.pane.clientWidth / this.bounds.width, this.pane.clientHeight / this.bounds.height, LARGEST);
  }

  /** @param {Box[]} boxes @param {Box | undefined} current @param {boolean} isWhole Whether these are all the nodes that there will be. */
  follow(boxes, current, isWhole) {
    const span = (/** @type {(box: Box) => number[]} */ edges) => [
      Math.min(...boxes.flatMap(edges)) - 22,
      Math.max(...boxes.flatMap(edges)) + 22,
    ];
    const [left, right] = span(({ x, width }) => [x - width / 2, x + width / 2]);
    const [top, bottom] = span(({ y, height }) => [y - height / 2, y + height / 2]);
    if (boxes.length)
      this.bounds = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
    const isFitted = this.fitsAll || this.fit() >= READABLE;
    const scale = this.zoom ?? (isFitted ? Math.min(this.fit(), isWhole ? LARGEST : 1.3) : READABLE);
    // It goes no further from the middle than it must, to fill the pane.
    const towards = (
      /** @type {number} */ preferredColumn,
      /** @type {number} */ middle,
      /** @type {number} */ spare,
    ) => middle + Math.max(-spare, Math.min(spare, preferredColumn - middle));
    const { x, y } = current ?? this.bounds;
    const [across, down] = [
      this.bounds.width - this.pane.clientWidth / scale,
      this.bounds.height - this.pane.clientHeight / scale,
    ].map((spare) => Math.max(0, spare / 2));
    this.look(towards(x, this.bounds.x, across), towards(y, this.bounds.y, down), scale);
  }

  /** @param {number} factor */
  magnify(factor) {
    this.zoom = Math.max(0.05, Math.min(5, this.view.scale * factor));
    this.look(this.view.x, this.view.y, this.zoom);
  }

  /** @param {PointerEvent} start */
  drag(start) {
    const [{ x, y, scale }, listening] = [this.view, new AbortController()];
    this.hasDragged = false;
    const move = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      this.hasDragged ||= Math.hypot(clientX - start.clientX, clientY - start.clientY) > 4;
      if (this.hasDragged)
        this.look(x - (clientX - start.clientX) / scale, y - (clientY - start.clientY) / scale, scale);
    };
    addEventListener("pointermove", move, { signal: listening.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => listening.abort(), { signal: listening.signal });
  }

  /** @param {number} x @param {number} y @param {number} scale */
  look(x, y, scale) {
    this.view = { x, y, scale };
    const [width, height] = [this.pane.clientWidth / scale, this.pane.clientHeight / scale];
    if (width > 0 && height > 0)
      this.svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }
}

/** Roles from the bottom up, each with its inset and its corner radius as parts of a cell. @type {Record<string, [number, number]>} */
const SHAPES = {
  floor: [0, 0], terrain: [0, 0], wall: [0, 0], goal: [0.14, 0.36],
  done: [0.06, 0.12], item: [0.16, 0.34], block: [0.06, 0.12], agent: [0.08, 0.42],
};
const LAYERS = Object.keys(SHAPES);

/** @param {string} name */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** Sizes a canvas in CSS pixels, and sharply. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function contextOf(canvas, width, height) {
  [canvas.width, canvas.height] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  [canvas.style.width, canvas.style.height] = [`${width}px`, `${height}px`];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** @param {CanvasRenderingContext2D} context @param {Look} look @param {number[]} box row, col, height and width @param {number} cell */
function drawLook(context, look, [row, col, height, width], cell) {
  // On a huge board, the agent and the goal are drawn larger than life.
  const swell = look.role === "agent" || look.role === "goal" ? Math.max(0, 11 - cell) / 2 : 0;
  const [inset, radius] = [SHAPES[look.role][0] * cell - swell, SHAPES[look.role][1] * cell + swell];
  context.beginPath();
  context.roundRect(col * cell + inset, row * cell + inset, width * cell - 2 * inset, height * cell - 2 * inset, radius);
  context.fillStyle = context.strokeStyle = colour(look.role);
  context.lineWidth = Math.max(2, cell * 0.09);
  if (look.role === "goal") context.stroke();
  // Terrain is painted with the cells, so that the search's shading shows on it.
  else if (look.role !== "terrain") context.fill();
  if (cell < 12 || look.role === "floor" || look.role === "wall") return;
  if (look.role !== "goal") context.fillStyle = look.role === "block" || look.role === "agent" ? "#fff" : colour("ink");
  context.font = `600 ${cell * 0.48}px system-ui, sans-serif`;
  [context.textAlign, context.textBaseline] = ["center", "middle"];
  context.fillText(look.label, (col + width / 2) * cell, (row + height / 2 + 0.03) * cell);
}

/** A frame on a canvas: the board, what the search has touched, the route and the state. */
class BoardView {
  /** @param {HTMLCanvasElement} canvas @param {Album} album @param {BoardData} board @param {(cell: number) => void} onPick */
  constructor(canvas, album, board, onPick) {
    this.canvas = canvas;
    this.album = album;
    this.board = board;
    this.cell = 1;
    /** One pixel for each cell, to be stretched over the canvas. */
    this.layer = new OffscreenCanvas(Math.max(1, board.width), Math.max(1, board.height));
    this.pixels = new ImageData(this.layer.width, this.layer.height);
    canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      onPick(Math.floor(offsetY / this.cell) * board.width + Math.floor(offsetX / this.cell));
    });
  }

  /** @param {Frame} frame @param {number} state */
  draw(frame, state) {
    const { album, board } = this;
    const room = /** @type {HTMLElement} */ (this.canvas.parentElement).clientWidth;
    const fit = Math.min(room / board.width, (innerHeight * 0.58) / board.height, 120);
    const cell = (this.cell = fit > 6 ? Math.floor(fit) : fit);
    const context = contextOf(this.canvas, board.width * cell, board.height * cell);
    const frontier = new Set();
    for (const waiting of frame.frontier) album.forEachAgentCell(waiting, (at) => frontier.add(at));

    this.paintCells(frame, cell < 12 ? frontier : []);
    context.imageSmoothingEnabled = cell < 1;
    context.drawImage(this.layer, 0, 0, board.width * cell, board.height * cell);
    if (cell >= 12) this.drawLines(context, frontier);

    const marks = this.fixtures().concat(album.marksOf(state));
    const layer = (/** @type {Mark} */ mark) => LAYERS.indexOf(album.looks[mark[4]].role);
    marks.sort((a, b) => layer(a) - layer(b));
    const isAbove = (/** @type {Mark} */ mark) => layer(mark) >= LAYERS.indexOf("block");
    for (const mark of marks) if (!isAbove(mark)) drawLook(context, album.looks[mark[4]], mark, cell);
    if (state === frame.state) this.drawRoute(context, frame.route);
    for (const mark of marks) if (isAbove(mark)) drawLook(context, album.looks[mark[4]], mark, cell);
  }

  /** @param {Frame} frame @param {Iterable<number>} frontier */
  paintCells(frame, frontier) {
    const { album, board } = this;
    const rgb = (/** @type {string} */ name) => [1, 3, 5].map((at) => parseInt(colour(name).slice(at, at + 2), 16));
    const ground = album.looks.map(({ role }) => rgb(role === "wall" || role === "terrain" ? role : "floor"));
    const bytes = this.pixels.data;
    /** @param {number} at @param {number[]} tint @param {number} share */
    const paint = (at, tint, share) => {
      const under = ground[board.cells[at]];
      for (let part = 0; part < 3; part++) bytes[at * 4 + part] = under[part] + (tint[part] - under[part]) * share;
      bytes[at * 4 + 3] = 255;
    };
    const [expanded, waiting, walked] = ["expanded", "frontier", "agent"].map(rgb);
    for (let at = 0; at < board.cells.length; at++) paint(at, expanded, 0);
    if (frame.expanded.length === 0) {
      for (const state of frame.route) album.forEachAgentCell(state, (at) => paint(at, walked, 0.16));
    }
    frame.expanded.forEach((state, order) => {
      const share = 0.18 + (0.62 * (order + 1)) / frame.expanded.length;
      album.forEachAgentCell(state, (at) => paint(at, expanded, share));
    });
    for (const at of frontier) paint(at, waiting, 1);
    this.layer.getContext("2d")?.putImageData(this.pixels, 0, 0);
  }

  /** The grid, and a frame round each cell of the frontier. @param {CanvasRenderingContext2D} context @param {Set<number>} frontier */
  drawLines(context, frontier) {
    const { board, cell } = this;
    context.fillStyle = "#8884";
    for (let row = 1; row < board.height; row++) context.fillRect(0, row * cell, board.width * cell, 1);
    for (let col = 1; col < board.width; col++) context.fillRect(col * cell, 0, 1, board.height * cell);
    context.strokeStyle = colour("frontier");
    const line = (context.lineWidth = Math.max(2, cell * 0.08));
    for (const at of frontier) {
      context.strokeRect((at % board.width) * cell + line, Math.floor(at / board.width) * cell + line, cell - 2 * line, cell - 2 * line);
    }
  }

  /** The cells of the board that are more than a colour. @returns {Mark[]} */
  fixtures() {
    const { album, board } = this;
    const isDrawn = album.looks.map(({ role }) => role !== "floor" && role !== "wall" && (role !== "terrain" || this.cell >= 12));
    /** @type {Mark[]} */
    const marks = [];
    board.cells.forEach((look, at) => isDrawn[look] && marks.push([Math.floor(at / board.width), at % board.width, 1, 1, look]));
    return marks;
  }

  /** @param {CanvasRenderingContext2D} context @param {number[]} route */
  drawRoute(context, route) {
    // Past this, the line would be a blot, and slow.
    const LONGEST_LINE = 5000;
    const [steps, jumps] = [new Path2D(), new Path2D()];
    const middles = route.slice(-LONGEST_LINE).map((state) => this.album.agentMiddle(state));
    middles.forEach((to, index) => {
      const from = middles[index - 1];
      const length = from && to && Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
      if (!length) return;
      const line = length <= 1 ? steps : jumps;
      line.moveTo(from[0] * this.cell, from[1] * this.cell);
      line.lineTo(to[0] * this.cell, to[1] * this.cell);
    });
    context.strokeStyle = colour("agent");
    context.lineWidth = Math.max(1.5, this.cell * 0.1);
    context.lineCap = context.lineJoin = "round";
    context.stroke(steps);
    // A jump is dotted: the agent went some way that the pictures do not show.
    context.setLineDash([0, 2 * context.lineWidth]);
    context.stroke(jumps);
    context.setLineDash([]);
  }
}

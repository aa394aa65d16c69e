/** Text goes in as text, never as markup. @param {string} tag @param {...(string | Node)} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {string} selector @param {ParentNode} [within] */
function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** One run's card: its board, its sentence, its counters and its list. */
class Panel {
  /** @param {RunReplay} run @param {Album} album @param {(cell: number) => void} onPickCell */
  constructor(run, album, onPickCell) {
    const template = /** @type {HTMLTemplateElement} */ (find("#panel"));
    this.card = /** @type {HTMLElement} */ (find(".run", template.content).cloneNode(true));
    find("#runs").append(this.card);
    this.album = album;
    find("h2", this.card).textContent = run.data.name;
    const notice = [run.notice(), album.board?.note && `On this board, ${album.board.note}.`].filter(Boolean).join(" ");
    Object.assign(find(".notice", this.card), { textContent: notice, hidden: !notice });

    const canvas = /** @type {HTMLCanvasElement} */ (find("canvas", this.card));
    canvas.hidden = !album.board;
    find(".state", this.card).classList.toggle("alone", !album.board);
    this.board = album.board && new BoardView(canvas, album, album.board, onPickCell);
  }

  /** @param {Frame} frame @param {number | null} picked A state to draw in place of the frame's. */
  show(frame, picked) {
    const part = (/** @type {string} */ selector) => find(selector, this.card);
    const text = this.album.states.text[picked ?? frame.state];
    this.board?.draw(frame, picked ?? frame.state);
    part("canvas").ariaLabel = text;
    part(".state").textContent = picked === null ? text : `Picked: ${text}`;
    part(".sentence").textContent = frame.sentence;
    part(".counters").replaceChildren(
      ...frame.counters.map(([name, value]) => element("div", element("dt", name), element("dd", value.toLocaleString("en")))),
    );

    const { caption, heads, rows, marked } = frame.list;
    part("caption").textContent = caption;
    part("thead").replaceChildren(element("tr", ...heads.map((head) => element("th", head))));
    part("tbody").replaceChildren(
      ...rows.map((cells, index) => {
        const row = element("tr", ...cells.map((cell) => element("td", element("div", cell))));
        return Object.assign(row, { title: cells[0], className: index === marked ? "marked" : "" });
      }),
    );
  }
}

/** @param {Album} album @param {boolean} hasSearch */
function drawLegend(album, hasSearch) {
  const SIZE = 22;
  /** @param {string} name @param {(context: CanvasRenderingContext2D) => void} draw */
  const item = (name, draw, ground = "floor") => {
    const canvas = document.createElement("canvas");
    const context = contextOf(canvas, SIZE, SIZE);
    context.fillStyle = colour(ground);
    context.fillRect(0, 0, SIZE, SIZE);
    draw(context);
    return element("li", canvas, name);
  };
  const looks = new Map(album.looks.map((look) => [look.name, look]));
  if (!album.board) {
    looks.set("current state", { role: "agent", label: "", name: "" }).set("goal", { role: "goal", label: "", name: "" });
  }
  const items = [...looks].map(([name, look]) =>
    item(name, (context) => drawLook(context, look, [0, 0, 1, 1], SIZE), look.role === "terrain" ? "terrain" : "floor"),
  );
  const expanded = item(album.board ? "expanded (stronger is later)" : "expanded", (context) => {
    context.fillStyle = colour("expanded");
    context.fillRect(SIZE / 2, 0, SIZE, SIZE);
    context.globalAlpha = 0.35;
    context.fillRect(0, 0, SIZE, SIZE);
  });
  const frontier = item("frontier", (context) => {
    [context.strokeStyle, context.lineWidth] = [colour("frontier"), 3];
    context.strokeRect(2, 2, SIZE - 4, SIZE - 4);
  });
  find("#legend").replaceChildren(...items, ...(hasSearch ? [expanded, frontier] : []));
}

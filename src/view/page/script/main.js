/** @returns {Promise<PageData>} */
function unpack() {
  const text = atob(find("#data").textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {PageData} data */
function start(data) {
  const album = new Album(data.album);
  const runs = data.runs.map((run) => new RunReplay(run, album));
  const planStart = Math.max(...runs.map((run) => run.searchLength));
  const last = Math.max(...runs.map((run) => (run.data.walk ? planStart + run.moves : planStart - 1)));

  /** @param {number | null} state A state picked in the graph. @param {number | null} cell A cell picked on the board. */
  const show = (state, cell) => {
    const frames = runs.map((run) => run.frame(player.position, planStart));
    panels.forEach((panel, index) => panel.show(frames[index], state));
    graph.show(frames[0], state, cell);
  };
  /** @param {number | null} state @param {number | null} cell */
  const pick = (state, cell) => {
    player.pause();
    show(state, cell);
  };
  const panels = runs.map((run) => new Panel(run, album, (cell) => pick(null, cell)));
  const graph = new GraphView(data.graph, album, (state) => pick(state, null));
  const player = new Player(last, planStart, () => show(null, null));
  const colouring = runs.length > 1 ? ` Coloured by ${runs[0].data.name}.` : "";
  find("#graph-caption").textContent = `${data.graph.caption} The start is at the top.${colouring}`;

  const setTheme = (/** @type {boolean} */ isDark) => {
    document.documentElement.classList.toggle("dark", isDark);
    drawLegend(album, planStart > 0);
    player.moveTo(player.position);
  };
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
  find("#theme").addEventListener("click", () => setTheme(!document.documentElement.classList.contains("dark")));
  addEventListener("resize", () => show(null, null));
  setTheme(prefersDark.matches);
}

unpack().then(start);

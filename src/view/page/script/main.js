import { firstDifference } from "./difference.js";
import { control, find } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { drawLegend } from "./legend.js";
import { NodePainter } from "./node.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { Run } from "./run.js";
import { savePicture } from "./save.js";
import { StateTable } from "./state-table.js";
import { followTheme } from "./theme.js";
import { whenUnpacked } from "./unpack.js";

/** The runs side by side, and the controls that they share. */
class Page {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.stateTable = new StateTable(data.stateTable);
    /** @type {Picked | null} */
    this.picked = null;
    const runs = data.runs.map((run) => new Run(run, this.stateTable));
    const painter = new NodePainter(this.stateTable, data.graph.cell);
    const listener = {
      onPick: (/** @type {Picked} */ picked) => this.pick(picked),
      onAnswered: () => this.goOnIfAnswered(),
      onReturn: (/** @type {number} */ step) => {
        this.player.jump(step);
        this.show(false);
      },
    };
    this.panels = runs.map((run) => new Panel(run, data.graph, painter, listener));
    const planStart = Math.max(0, ...runs.map((run) => run.searchLength));
    const last = Math.max(0, ...runs.map((run) => (run.data.walk ? planStart + run.moves : planStart - 1)));
    this.player = new Player(last, planStart, firstDifference(runs.flatMap((run) => run.recording ?? [])), () =>
      this.show(true),
    );

    const isRoomy = matchMedia("(min-width: 70rem)");
    control("#show").value = this.stateTable.board
      ? runs.length === 1 && isRoomy.matches
        ? "both"
        : "board"
      : "graph";
    control("#show").disabled = !this.stateTable.board;
    control("#numbers").disabled = !this.stateTable.board || !this.stateTable.isCellAState || planStart === 0;
    control("#predict").checked = location.hash === "#predict";
    const fold = () => find("#options").toggleAttribute("open", isRoomy.matches);
    isRoomy.addEventListener("change", fold);
    fold();
    this.listen();
    // A page that is made again at each edit opens on what the search found.
    if ("opensAtVerdict" in document.body.dataset) this.player.jump(planStart > 0 ? planStart - 1 : last);
  }

  listen() {
    find("#save").addEventListener("click", () => savePicture(this.panels, this.player.position));
    find("#options").addEventListener("change", () => {
      document.body.classList.toggle("present", control("#present").checked);
      this.redraw();
    });
    addEventListener("hashchange", () => {
      control("#predict").checked = location.hash === "#predict";
      this.redraw();
    });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.pick(null));
    addEventListener("resize", () => this.show(true));
    followTheme(() => {
      drawLegend(this.stateTable, this.data, control("#show").value);
      this.player.moveTo(this.player.position);
    });
  }

  /** After a change of the options. */
  redraw() {
    drawLegend(this.stateTable, this.data, control("#show").value);
    this.player.jump(this.player.position);
  }

  /** @param {Picked | null} picked */
  pick(picked) {
    this.picked = picked;
    this.player.pause();
    this.show(false);
  }

  goOnIfAnswered() {
    this.show(false);
    if (this.panels.every((panel) => !panel.question)) this.player.jump(this.player.position + 1);
  }

  /** @param {boolean} shouldFollow */
  show(shouldFollow) {
    const predicts = control("#predict").checked;
    const settings = {
      show: control("#show").value,
      numbers: control("#numbers").value,
      predicts,
      picked: this.picked,
    };
    const { player, panels } = this;
    keepingFocus(() => {
      for (const panel of panels) panel.show(player.position, player.planStart, settings, shouldFollow);
      player.hold(
        panels.some((panel) => panel.question),
        predicts,
      );
    }, [".quiz button", ".way button", "#forward"]);
  }
}

whenUnpacked((/** @type {PageData} */ data) => {
  for (const selector of ["#options", "nav"]) find(selector).hidden = false;
  new Page(data);
});

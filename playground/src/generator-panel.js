import { control, element, find } from "../../src/view/page/script/dom.js";

/** @param {string} title @param {string} board @param {() => void} onUse */
function drawCard(title, board, onUse) {
  return element(
    "li",
    {},
    element("p", {}, title),
    element("pre", {}, board),
    element("button", { type: "button", ariaLabel: `Use as the board: ${title}`, onclick: onUse }, "Use as the board"),
  );
}

/** The *Generate* tab: its form, the levels that were found, and the boards that they have replaced. */
export class GeneratorPanel {
  /** @param {{ request: (request: SlowRequest) => void, useBoard: (board: string) => void }} owner */
  constructor(owner) {
    this.owner = owner;
    /** The levels that are shown. @type {Generated | null} */
    this.generated = null;
    /** The rules for which they were made. */
    this.code = "";
    const [least, greatest] = [control("#least"), control("#greatest")];
    find("#wanted").addEventListener("input", () => {
      least.required = greatest.required = Boolean(least.value || greatest.value);
      greatest.min = least.value || "0";
    });
    find("#wanted").addEventListener("submit", (event) => {
      event.preventDefault();
      this.show(null);
      const wanted = {
        count: control("#count").valueAsNumber,
        cost: least.value ? [least.valueAsNumber, greatest.valueAsNumber] : null,
        no_useless: control("#no-useless").checked,
        // So that asking again gives other levels.
        seed: Math.floor(Math.random() * 2 ** 32),
      };
      owner.request({ task: "generate", wanted });
    });
    find("#save-levels").addEventListener("click", () => owner.request({ task: "game", levels: this.generated?.text }));
  }

  /** @param {Generated | null} generated @param {string} code */
  show(generated, code = "") {
    [this.generated, this.code] = [generated, code];
    const cards = (generated?.levels ?? []).map(({ cost, board }, index) =>
      drawCard(`Level ${index + 1}, cost ${cost}`, String(board), () => this.owner.useBoard(String(board))),
    );
    find("#notes").textContent = generated?.notes.join(" ") ?? "";
    find("#levels").replaceChildren(...cards);
    find("#save-levels").hidden = cards.length === 0;
  }

  /** The levels outlast a change of board, but their costs hold only for their own rules. @param {string} code */
  forgetUnlessFor(code) {
    if (code !== this.code) this.show(null);
  }

  /** @param {string} board */
  isShowing(board) {
    return this.generated?.levels.some((level) => level.board === board) ?? false;
  }

  /** @param {string[]} boards */
  showEarlier(boards) {
    const hadFocus = find("#earlier").contains(document.activeElement);
    const cards = boards.map((board, index) => drawCard(`Board ${index + 1}`, board, () => this.owner.useBoard(board)));
    find("#earlier").hidden = cards.length === 0;
    find("#earlier ul").replaceChildren(...cards);
    if (hadFocus) find("#earlier button").focus();
  }
}

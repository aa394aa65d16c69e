/** With more states than this for each place of the agent, its cell says little about the state. */
const MOST_TO_A_PLACE = 8;

/** The states of the page: their words, and the marks of their pictures. */
export class StateTable {
  /** @param {StateTableData} data */
  constructor(data) {
    this.board = data.board;
    this.looks = data.looks;
    this.marks = data.marks;
    this.places = data.places.map((place) => place.map((mark) => data.marks[mark]));
    this.states = data.states;
    this.goals = new Set(data.states.goals);
    /** Whether the agent's cell is most of the state, so that a mark on a cell can stand for a state. */
    this.isCellAState = !this.hasMovingPieces() && this.states.text.length <= MOST_TO_A_PLACE * this.places.length;
  }

  /** Whether any piece but the agent is ever where it was not at the start. */
  hasMovingPieces() {
    const atStart = new Set(this.marksOf(0));
    return this.marks.some((mark) => this.isPiece(mark) && !atStart.has(mark));
  }

  /** Whether any piece but the agent ever comes, goes or moves. */
  hasChangingPieces() {
    const { changes, base } = this.states;
    return changes.some((marks, state) => base[state] > 0 && marks.some((mark) => this.isPiece(this.marks[mark])));
  }

  /** Whether a mark is a solid thing, other than the agent. @param {Mark} mark */
  isPiece(mark) {
    return ["block", "done"].includes(this.looks[mark[4]].role);
  }

  /** @param {number} state */
  name(state) {
    return this.states.text[state];
  }

  /** Equal states may look different, so this gives the id of the first of them. @param {number} state */
  firstEqual(state) {
    return state - this.states.firstEqual[state];
  }

  /** A state is stored as the marks that differ from an earlier one's. @param {number} state */
  marksOf(state) {
    /** @type {Set<number>} */
    const shown = new Set();
    for (let id = state, back = 1; back > 0; id -= back) {
      for (const mark of this.states.changes[id]) {
        if (!shown.delete(mark)) shown.add(mark);
      }
      back = this.states.base[id];
    }
    return [...shown].map((mark) => this.marks[mark]);
  }

  /** @param {number} state */
  agents(state) {
    return this.places[this.states.place[state]];
  }

  /** @param {number} state @param {(row: number, col: number) => void} visit */
  forEachAgentCell(state, visit) {
    for (const [top, left, height, width] of this.agents(state)) {
      for (let row = top; row < top + height; row++) {
        for (let col = left; col < left + width; col++) visit(row, col);
      }
    }
  }

  /** The middle of the agent, in cells. @param {number} state @returns {Point[]} One point, or none. */
  agentMiddle(state) {
    const marks = this.agents(state);
    const x = marks.reduce((total, [, col, , width]) => total + col + width / 2, 0);
    const y = marks.reduce((total, [row, , height]) => total + row + height / 2, 0);
    return marks.length ? [[x / marks.length, y / marks.length]] : [];
  }

  /** Whether a state is the one picked, or has its agent on the cell picked. @param {number} state @param {Picked | null} picked */
  isPicked(state, picked) {
    if (!picked || "state" in picked)
      return picked !== null && this.firstEqual(state) === this.firstEqual(picked.state);
    const [row, col] = picked.cell;
    return this.agents(state).some(
      ([top, left, height, width]) => row >= top && row < top + height && col >= left && col < left + width,
    );
  }
}

/** The states of the page: their words, and the marks of their pictures. */
class Album {
  /** @param {AlbumData} data */
  constructor(data) {
    this.board = data.board;
    this.looks = data.looks;
    this.marks = data.marks;
    this.places = data.places;
    this.states = data.states;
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

  /** Visits each cell under the agent. @param {number} state @param {(cell: number) => void} visit */
  forEachAgentCell(state, visit) {
    const boardWidth = this.board?.width ?? 0;
    for (const mark of this.places[this.states.place[state]]) {
      const [top, left, height, width] = this.marks[mark];
      for (let row = top; row < top + height; row++) {
        for (let col = left; col < left + width; col++) visit(row * boardWidth + col);
      }
    }
  }

  /** The middle of the agent, in cells. @param {number} state @returns {[x: number, y: number] | null} */
  agentMiddle(state) {
    const marks = this.places[this.states.place[state]].map((mark) => this.marks[mark]);
    if (marks.length === 0) return null;
    const x = marks.reduce((sum, [, col, , width]) => sum + col + width / 2, 0);
    const y = marks.reduce((sum, [row, , height]) => sum + row + height / 2, 0);
    return [x / marks.length, y / marks.length];
  }
}

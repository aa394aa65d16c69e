// The data that the page is given. Only the type checker reads this file.
// A "running" list holds each number less the one before it. Costs are text, already rounded.

/** @typedef {{ role: string, label: string, name: string }} Look */
/** @typedef {[row: number, col: number, height: number, width: number, look: number]} Mark */
/** @typedef {{ height: number, width: number, cells: number[], note: string | null }} BoardData */

/**
 * @typedef {object} AlbumData
 * @property {BoardData | null} board
 * @property {Look[]} looks
 * @property {Mark[]} marks
 * @property {number[][]} places Each distinct set of the agent's marks.
 * @property {{ text: string[], h: string[], base: number[], changes: number[][], place: number[] }} states
 */

/**
 * An entry is one stay of a state on the frontier.
 * @typedef {object} SearchData
 * @property {string} order
 * @property {boolean} isCut
 * @property {[expanded: number, generated: number, stored: number]} totals
 * @property {(number | { bound: string | null } | { dropped: number })[]} deeds By step; a number is the entry expanded.
 * @property {number[][]} fates By step: successors kept, improved, reopened, skipped, dead, cut off and dropped.
 * @property {number[]} stored By step; running.
 * @property {number[]} byPriority Entries; running.
 * @property {number[]} state By entry; running.
 * @property {number[]} parent By entry; running.
 * @property {number[]} joined By entry; running.
 * @property {number[]} left By entry; running.
 * @property {number[]} isBackward By entry.
 * @property {string[]} g By entry.
 * @property {string[]} f By entry.
 */

/**
 * A plan or a simulation. Its states have the ids from `first` on.
 * @typedef {object} WalkData
 * @property {number} first
 * @property {string[]} moves
 * @property {string[]} costs
 * @property {number[]} twins The id that searches and the graph know each state by; running.
 * @property {boolean} isCut
 */

/** @typedef {{ name: string, verdict: string, isSolved: boolean, search: SearchData | null, walk: WalkData | null }} RunData */
/** @typedef {{ name: string, cost: string, state: number }} MoveData */
/** @typedef {{ state: number, column: number, row: number, depth: number, isGoal: boolean, moveCount: number, moves: MoveData[] }} NodeData */
/** @typedef {{ nodes: NodeData[], columns: number, rows: number, caption: string }} GraphData */
/** @typedef {{ runs: RunData[], graph: GraphData, album: AlbumData }} PageData */

/**
 * All that a run shows at one position of the scrubber.
 * @typedef {object} Frame
 * @property {number} state The state to draw.
 * @property {number} twin The id that the graph knows it by.
 * @property {string} sentence
 * @property {[string, number | string][]} counters
 * @property {number[]} expanded States, in the order of their expansion.
 * @property {number[]} frontier States, the next first.
 * @property {number[]} route States, from the start to the one drawn.
 * @property {{ caption: string, heads: string[], rows: string[][], marked: number }} list
 */

// The data that the page is given, and what its parts hand each other. Only the type checker reads
// this file. A "running" list holds each number less the one before it. Costs are text, and exact.

/** @typedef {{ height: number, width: number, bytes: number[] }} Sprite Four bytes for each pixel, as in `ImageData`. */
/** @typedef {{ role: string, label: string, name: string, sprite: Sprite | null }} Look */
/** @typedef {[row: number, col: number, height: number, width: number, look: number, isAboveRoute: number, depth: number]} Mark */
/** @typedef {[row: number, col: number]} Cell */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box By its middle. */

/**
 * @typedef {object} BoardData
 * @property {number} height
 * @property {number} width
 * @property {number} scale Each of `cells` stands for a square of this many on a side.
 * @property {number[]} cells Looks.
 * @property {number | null} visitedLook The look of where the agent has been.
 */

/** @typedef {{ board: BoardData | null, looks: Look[], marks: Mark[] }} Pictures */

/**
 * @typedef {object} StateTableData
 * @property {BoardData | null} board
 * @property {Look[]} looks
 * @property {Mark[]} marks
 * @property {number[][]} places Each distinct set of the agent's marks.
 * @property {{ text: string[], h: string[], goals: number[], firstEqual: number[], base: number[], changes: number[][], place: number[] }} states
 */

/** @typedef {{ rule: "oldest" | "newest" | "newest by f" | "g" | "h" | "f" | "own", weight: number }} Order */

/**
 * A number is the entry that is expanded.
 * @typedef {number | { kind: "begin", bound: string | null } | { kind: "second search" } | { kind: "reorder", order: Order } | { kind: "record", entry: number } | { kind: "discard" }} Operation
 */

/**
 * An entry is one occurrence of a state in the search: as a start, or as a successor.
 * @typedef {object} SearchData
 * @property {Order} order
 * @property {boolean} keepsOrder
 * @property {boolean} usesHeuristic
 * @property {number | null} width
 * @property {boolean} hidesFrontier Only its expansions were seen, so its frontier, its g and its parents are not known.
 * @property {string | null} maxCost
 * @property {number | null} maxDepth
 * @property {boolean} isCut
 * @property {[expanded: number, generated: number, stored: number, reopened: number]} totals
 * @property {Operation[]} operations By step.
 * @property {number[]} dropped The entries that left the frontier unexpanded.
 * @property {[entry: number, Cell[]][]} waypoints
 * @property {string[]} actions Each distinct name of a move.
 * @property {number[]} action By entry: which of `actions` leads to it from its parent.
 * @property {(string | null)[]} reasons Each distinct reason for which a strategy with an order of its own took a state.
 * @property {number[]} reason By step: which of `reasons` it had; running.
 * @property {number[]} stored By step; running.
 * @property {number[]} byPriority Entries; running.
 * @property {number[]} state By entry; running.
 * @property {number[]} parent By entry; running.
 * @property {number[]} joined By entry; running.
 * @property {number[]} left By entry; running.
 * @property {[entry: number, former: number][]} replaced
 * @property {number[]} fate By entry.
 * @property {number[]} isBackward By entry.
 * @property {string[]} g By entry.
 * @property {string[]} f By entry.
 */

/** @typedef {{ states: number[], moves: string[], costs: string[], waypoints: [move: number, Cell[]][], isCut: boolean }} WalkData */
/** @typedef {{ name: string, verdict: string, answer: string | null, search: SearchData | null, walk: WalkData | null }} RunData */
/** @typedef {{ ends: [number, number], path: string, head: string, label: [string, Point] | null, title: string }} LinkData */
/** @typedef {{ states: number[], boxes: Box[], links: LinkData[] }} WholeData */
/** @typedef {{ width: number, height: number, cell: number, whole: WholeData | null }} GraphData A node's size, and its board's cell. */
/** @typedef {{ runs: RunData[], graph: GraphData, stateTable: StateTableData }} PageData */

/** @typedef {"frontier" | "expanded" | "best" | "put off" | "cut off" | "out of bounds" | "dropped" | "dead end" | "replaced" | "repeat" | "met" | "generated"} Status */
/** @typedef {{ state: number, via: Cell[] }} RouteState A state on a route, and the cells on the way to it. */
/** @typedef {{ cells: string[], state: number, entry: number, isNext: boolean }} Row Its entry is -1 in a walk. */
/** @typedef {{ caption: string, heads: string[], rows: Row[] }} List */
/** @typedef {{ text: string, state: number, isRight: boolean }} Choice */
/** @typedef {{ text: string, choices: Choice[], taken: Choice, hint: string }} Question `taken` is the one that the run makes. */
/** @typedef {{ recording: import("./recording.js").Recording, entry: number }} Source The entry that a row or a node stood for. */
/** @typedef {{ cell: Cell } | { state: number, source?: Source }} Picked */
/** @typedef {{ show: string, numbers: string, predicts: boolean, picked: Picked | null }} Settings */

/**
 * All that a run shows at one position of the scrubber.
 * @typedef {object} Frame
 * @property {number} state The state to draw.
 * @property {string} sentence
 * @property {string[]} badges
 * @property {[string, string][]} counters
 * @property {import("./snapshot.js").Snapshot | null} snapshot What the search knows.
 * @property {RouteState[]} route From a start to the state that is drawn.
 * @property {number} entry The search's entry for that state, or -1.
 * @property {boolean} isWalk Whether the route is a plan or a simulation.
 * @property {List[]} lists
 */

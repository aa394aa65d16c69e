// The data that the game is given, and what its parts hand each other. Only the type checker reads
// this file. The replay page's `types.js` describes boards, looks and marks.

/**
 * States are numbered breadth first from the start, which is 0.
 * @typedef {object} LevelColumns
 * @property {number[]} moves For each state, the kind of each of its moves plus one, and then 0.
 * @property {number[]} targets By move: a code for the state that it leads to, which `targets.rs` explains.
 * @property {number[]} outlooks By state: 0 if it is lost, 1 if it is a goal, or else its best move's index plus two.
 * @property {number[]} changes By state: which of `changeLists` holds the marks in which it differs from its parent.
 * @property {string[]} descriptions By state, if there is no board.
 */

/**
 * @typedef {object} LevelGraph
 * @property {number} bestCost
 * @property {Pictures} pictures
 * @property {[name: string, cost: number, agentMarks: number[] | null][]} kinds The agent's marks after the move replace those of its target.
 * @property {number[][]} changeLists
 * @property {LevelColumns} columns
 */

/** @typedef {{ data: string, pictures: Pictures, messages: string[] }} RulesData `data` is for the engine. */
/** @typedef {[height: number, width: number]} Size */

/**
 * @typedef {object} Presentation
 * @property {string | null} author
 * @property {string | null} title
 * @property {string[]} before
 * @property {string[]} after
 * @property {{ screens?: Size, following?: Size } | null} window
 */

/**
 * A level has a graph, rules or both.
 * @typedef {object} LevelData
 * @property {string} id
 * @property {string} name
 * @property {[one: string, several: string]} moveWords
 * @property {[key: string, move: string][]} keys
 * @property {string} goal
 * @property {Presentation} presentation
 * @property {LevelGraph | null} graph
 * @property {RulesData | null} rules
 * @property {string[] | null} solution The moves of one plan, if there is no graph and a plan was found.
 */

/** @typedef {import("./graph-level.js").GraphLevel | import("./rule-level.js").RuleLevel} Level */
/** @typedef {{ id: string, oldId: string, levels: LevelData[] }} GameData */

/** @typedef {[rows: number, cols: number]} Offset */
/** @typedef {"up" | "down" | "left" | "right"} Direction */
/** @typedef {{ from: Mark, to: Mark }} Slide One piece, before a move and after it. */
/** @typedef {{ index: number, name: string, cost: number, target: number, agentMarks: number[] | null }} Move */

/**
 * A move, with what the player can do to make it.
 * @typedef {object} MoveOption
 * @property {Move} move
 * @property {Slide[]} slides Every piece that it moves.
 * @property {Slide | null} slide The piece that the player would take hold of.
 * @property {Direction | null} direction
 * @property {Cell | null} cell Where to tap.
 */

/**
 * How a level is played. Arrows *steer* when each means one move, move a piece that is *picked*
 * when several can go the same way, and *walk* when every move is a walk and then a push.
 * @typedef {"steer" | "pick" | "walk"} Scheme
 */

/** @typedef {{ name: string, index: number } | { walk: Cell } | { restart: true }} SavedStep The index tells apart moves of one name. */
/** @typedef {{ state: number, marks: Mark[], cost: number, step: SavedStep }} Turn A step, and what it led to. */
/** @typedef {{ best: number | null, moves: SavedStep[] }} LevelProgress */

/** @typedef {{ outlines: Mark[], preview: Slide | null, spots: { cell: Cell, label: string }[] }} Overlay What is drawn over the pieces. */

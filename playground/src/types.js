// What the playground's parts hand each other. Only the type checker reads this file.

/** @typedef {{ search: string, like: string }} SearchKey */
/** @typedef {{ model: string | null, judge: string | null, boards: [board: string, answer: string, states: number][] }} ModelKey */
/**
 * In an exercise of version 1 that has not yet been migrated, `exercise` is the teacher's whole file.
 * @typedef {{ title: string, task: string, code: string, board: string, exercise: SearchKey | ModelKey | string | null }} Puzzle
 */
/** @typedef {[label: string, role: string]} LabelledCell */
/** @typedef {[name: string, namesakes: number]} Move With the number of moves of its name that are listed before it. */
/** @typedef {{ made: number, rows: LabelledCell[][], status: string, moves: string[] }} Walk */
/** @typedef {{ levels: { cost: number, board: string }[], text: string, notes: string[] }} Generated */
/** @typedef {{ task: string, wanted?: object, levels?: string }} SlowRequest Work that an edit does not repeat. */
/** @typedef {{ replay: string, game: string }} Templates */

/**
 * From `session.py`. The rules can forge any of it, so it is only ever shown as text or as an image.
 * @typedef {object} Answer
 * @property {string} [sentence]
 * @property {{ message: string, line: number | null, site: string }} [error]
 * @property {[title: string, recording: string][]} [replays]
 * @property {string[]} [searches] The search functions that the rules define.
 * @property {string[][]} [table]
 * @property {string} [details]
 * @property {Generated} [generated]
 * @property {string} [game]
 * @property {string} [svg]
 * @property {string} [text]
 * @property {string} [verdict]
 * @property {Walk} [walk]
 * @property {Puzzle} [document] A file that was opened, or an exercise of version 1 as it is now.
 * @property {string} [note] What the user must know about that file.
 */

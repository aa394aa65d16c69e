// What `mod.rs` writes for the engine. Only the type checker reads this file.
// `compile/game.rs` and `compile/planes.rs` explain the parts. Cells are counted column by column.

/** @typedef {[planes: number, layerOf: number[], ofObject: number[][], ofMotion: number[][][], isDecoration: boolean[]]} Tables */
/** @typedef {[needsAll: boolean, planes: [layer: number, plane: number][]]} Presence */
/** @typedef {[offset: number, plane: number, isWanted: number]} Test */
/** @typedef {[offset: number, layer: number, effect: number, values: number[]]} Edit */
/** @typedef {[length: number, tests: Test[], edits: Edit[]]} Segment */
/** @typedef {[isHorizontal: boolean, isBackward: boolean, needs: number[], brackets: Segment[][], commands: number, message: number]} Rule */
/** @typedef {[isRandom: boolean, loopsTo: number, rules: Rule[]]} Group */
/** @typedef {[quantifier: number, subject: Presence, on: Presence]} WinCondition */
/** @typedef {[keys: number[], player: Presence, early: Group[], late: Group[], conditions: WinCondition[], mustMove: boolean, runsOnStart: boolean]} Play */
/** @typedef {[height: number, start: number[], checkpoint: number[], sceneryDepths: number[]]} Drawn The objects are by cell, and then by layer. */

/** @typedef {number[]} Match For each segment of a bracket, the cell at its top or left end. */
/** @typedef {{ objects: Uint16Array, checkpoint: Uint16Array, isWon: boolean, message: number }} Position */

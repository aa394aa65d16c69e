// Applying the rules of one phase. It follows `run/rules.rs` and `run/matching.rs`.

import { NOTHING, STATIONARY } from "./cells.js";

export const Command = { AGAIN: 1, CANCEL: 2, CHECKPOINT: 4, RESTART: 8, WIN: 16, MESSAGE: 32 };
const Effect = { PUT: 0, REMOVE: 1, PUT_AT_RANDOM: 2, SET_MOTION: 3, STOP: 4, MOVE_AT_RANDOM: 5, MAKE_RIGID: 6 };
const MOST_ROUNDS = 200;

/** The rules of one turn. */
export class RuleRunner {
  /** @param {import("./cells.js").Cells} cells @param {(count: number) => number} below Picks a number at random. */
  constructor(cells, below) {
    this.cells = cells;
    this.below = below;
    this.commands = 0;
    this.message = -1;
    /** @type {Map<number, Group>} The group that has given each slot a rigid motion. */
    this.rigidSlots = new Map();
  }

  /** @param {Group[]} groups @param {Set<Group>} banned */
  applyPhase(groups, banned) {
    let [rounds, edits] = [0, this.cells.edits];
    for (let index = 0; index < groups.length && rounds <= MOST_ROUNDS; ) {
      const group = groups[index++];
      const [isRandom, loopsTo] = group;
      if (!banned.has(group)) isRandom ? this.applyOneMatch(group) : this.applyGroup(group);
      if (loopsTo >= 0 && this.cells.edits !== edits) [index, rounds, edits] = [loopsTo, rounds + 1, this.cells.edits];
    }
  }

  /** Goes round the rules until every one of them, in a row, has changed nothing. @param {Group} group */
  applyGroup(group) {
    const [, , rules] = group;
    for (let turn = 0, idle = 0; idle < rules.length && turn < MOST_ROUNDS * rules.length; turn++) {
      const [rule, edits] = [rules[turn % rules.length], this.cells.edits];
      const matches = this.matchesOf(rule);
      if (matches) {
        this.queue(rule);
        this.applyCombinations(rule, group, matches, []);
      }
      idle = this.cells.edits === edits ? idle + 1 : 0;
    }
  }

  /** @param {Group} group */
  applyOneMatch(group) {
    let [total, apply] = [0, () => {}];
    for (const rule of group[2]) {
      const matches = this.matchesOf(rule);
      if (!matches) continue;
      const count = matches.reduce((product, list) => product * list.length, 1);
      total += count;
      if (this.below(total) >= count) continue;
      const chosen = matches.map((list) => list[this.below(list.length)]);
      apply = () => {
        this.queue(rule);
        this.apply(rule, group, chosen);
      };
    }
    apply();
  }

  /** The first rule with `cancel`, or else with `restart`, takes the place of all others. @param {Rule} rule */
  queue([, , , , commands, message]) {
    const rank = (/** @type {number} */ bits) => (bits & Command.CANCEL ? 2 : bits & Command.RESTART ? 1 : 0);
    if (rank(commands) > rank(this.commands)) [this.commands, this.message] = [commands, message];
    else if (rank(this.commands) === 0) {
      this.commands |= commands;
      if (this.message < 0) this.message = message;
    }
  }

  /** The first bracket varies fastest. @param {Rule} rule @param {Group} group @param {Match[][]} matches @param {Match[]} later Those chosen for the last brackets. */
  applyCombinations(rule, group, matches, later) {
    for (const match of matches[matches.length - later.length - 1]) {
      const chosen = [match, ...later];
      if (chosen.length < matches.length) this.applyCombinations(rule, group, matches, chosen);
      else if (rule[3].every((bracket, at) => bracket.every((part, index) => this.fits(rule, part, chosen[at][index]))))
        this.apply(rule, group, chosen);
    }
  }

  /** @param {Rule} rule @param {Group} group @param {Match[]} chosen */
  apply(rule, group, chosen) {
    rule[3].forEach((bracket, at) => {
      bracket.forEach(([, , edits], index) => {
        for (const edit of edits) this.edit(chosen[at][index] + edit[0] * this.stepOf(rule), edit, group);
      });
    });
  }

  /** @param {number} cell @param {Edit} edit @param {Group} group */
  edit(cell, [, layer, effect, values], group) {
    const { cells } = this;
    const value = values[values.length > 1 ? this.below(values.length) : 0];
    const slot = cell * cells.layers + (effect === Effect.PUT_AT_RANDOM ? cells.layerOf[value] : layer);
    if (effect === Effect.PUT || effect === Effect.PUT_AT_RANDOM) cells.put(slot, value);
    if (effect === Effect.REMOVE && cells.isIn(value, cell)) cells.put(slot, NOTHING);
    if (effect === Effect.SET_MOTION || effect === Effect.MOVE_AT_RANDOM) cells.setMotion(slot, value);
    if (effect === Effect.PUT_AT_RANDOM || (effect === Effect.STOP && cells.motions[slot] === value))
      cells.setMotion(slot, STATIONARY);
    if (effect === Effect.MAKE_RIGID && !this.rigidSlots.has(slot)) {
      this.rigidSlots.set(slot, group);
      cells.edits++;
    }
  }

  /** The matches of each bracket, unless one has none. @param {Rule} rule */
  matchesOf(rule) {
    const [, , needs, brackets] = rule;
    if (needs.some((plane) => this.cells.sizes[plane] === 0)) return null;
    const all = [];
    for (const [first, ...rest] of brackets) {
      const matches = rest.reduce(
        (found, segment, at) =>
          found.flatMap((match) => this.crossEllipsis(rule, match, rest[at - 1] ?? first, segment)),
        this.placesOf(rule, first),
      );
      if (matches.length === 0) return null;
      all.push(matches);
    }
    return all;
  }

  /** Row by row for a horizontal rule, or else column by column. @param {Rule} rule @param {Segment} segment */
  placesOf(rule, segment) {
    const { height, width } = this.cells;
    const [lines, side, across] = rule[0] ? [height, width, 1] : [width, height, height];
    const [step, places] = [this.stepOf(rule), /** @type {Match[]} */ ([])];
    for (let line = 0; line < lines; line++)
      for (let along = 0, cell = line * across; along + segment[0] <= side; along++, cell += step)
        if (this.fits(rule, segment, cell)) places.push([cell]);
    return places;
  }

  /** Extends a match by every place for `segment`, the nearest first. @param {Rule} rule @param {Match} match @param {Segment} before @param {Segment} segment */
  crossEllipsis(rule, match, before, segment) {
    const [[isHorizontal, isBackward], { height, width }] = [rule, this.cells];
    const [from, step] = [match[match.length - 1], this.stepOf(rule)];
    const [along, side] = isHorizontal ? [Math.floor(from / height), width] : [from % height, height];
    const longer = [];
    for (let gap = 0; gap + segment[0] <= (isBackward ? along : side - along - before[0]); gap++) {
      const cell = isBackward ? from - (gap + segment[0]) * step : from + (gap + before[0]) * step;
      if (this.fits(rule, segment, cell)) longer.push([...match, cell]);
    }
    return longer;
  }

  /** @param {Rule} rule @param {Segment} segment @param {number} cell */
  fits(rule, segment, cell) {
    const step = this.stepOf(rule);
    for (const test of segment[1]) if (this.cells.isIn(test[1], cell + test[0] * step) !== test[2]) return false;
    return true;
  }

  /** @param {Rule} rule */
  stepOf(rule) {
    return rule[0] ? this.cells.height : 1;
  }
}

// How each fact about a search is marked. The board, the graph and the legend all read this table.

import { colour } from "./dom.js";

/** @typedef {{ name: string, shape: "line" | "frame" | "fill" | "ring" | "cross", colour: string, opacity?: number }} Marking */

/** @satisfies {Record<string, Marking>} */
export const MARKINGS = {
  current: { name: "current state", shape: "fill", colour: "agent" },
  goal: { name: "goal state", shape: "frame", colour: "goal" },
  route: { name: "route", shape: "line", colour: "agent" },
  moved: { name: "just moved", shape: "frame", colour: "agent" },
  walked: { name: "walked on", shape: "fill", colour: "agent", opacity: 0.16 },
  expanded: { name: "expanded", shape: "fill", colour: "expanded" },
  frontier: { name: "frontier", shape: "frame", colour: "frontier" },
  expandedBehind: { name: "expanded from the goal", shape: "fill", colour: "backward" },
  frontierBehind: { name: "frontier from the goal", shape: "frame", colour: "behind" },
  meeting: { name: "where the halves meet", shape: "ring", colour: "behind" },
  best: { name: "best plan so far", shape: "line", colour: "goal" },
  lost: { name: "cut off, dropped or a dead end", shape: "cross", colour: "lost" },
  tree: { name: "search tree", shape: "line", colour: "ink" },
  toPick: { name: "way to the picked state", shape: "line", colour: "block" },
};

/** By the half of the search: from the start, and from the goal. */
export const EXPANDED = [MARKINGS.expanded, MARKINGS.expandedBehind];
export const FRONTIER = [MARKINGS.frontier, MARKINGS.frontierBehind];

/** Shading is lighter over sprites, so that they show through. */
export const OPACITY_OVER_SPRITES = 0.67;

/** For an SVG element. @param {Marking} marking */
export function styleOf({ shape, colour }) {
  return `${{ line: "color", fill: "fill" }[String(shape)] ?? "stroke"}: var(--${colour});`;
}

/** The path of a cross in the top left corner of a square. @param {Point} corner @param {number} side */
export function crossPath([x, y], side) {
  const [near, far] = [side * 0.1, side * 0.34];
  return `M${x + near} ${y + near}L${x + far} ${y + far}M${x + far} ${y + near}L${x + near} ${y + far}`;
}

/** @param {CanvasRenderingContext2D} context @param {Point} corner @param {number} side */
export function drawCross(context, corner, side) {
  Object.assign(context, { strokeStyle: colour(MARKINGS.lost.colour), lineWidth: Math.max(1.5, side * 0.06) });
  context.stroke(new Path2D(crossPath(corner, side)));
}

/** @param {CanvasRenderingContext2D} context @param {Point} middle @param {number} radius */
export function drawRing(context, [x, y], radius) {
  Object.assign(context, { strokeStyle: colour(MARKINGS.meeting.colour), lineWidth: Math.max(3, radius * 0.25) });
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.stroke();
}

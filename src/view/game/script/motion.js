// A picture does not say which piece is which, so what moved is worked out from two of them.

import { lengthOf, offsetOf } from "./geometry.js";

/** Past this, too much has changed to be worth following. */
const MOST_PAIRS = 10_000;

/** How unlike two looks are, if they could be one piece: a box may turn green on its goal. @param {Look} a @param {Look} b */
function unlikeness(a, b) {
  const bothAre = (/** @type {string[]} */ roles) => roles.includes(a.role) && roles.includes(b.role);
  if (a.name === b.name && (a.sprite || a.label === b.label)) return 0;
  if (bothAre(["agent"])) return 1;
  if (bothAre(["block", "done"])) return a.label === b.label ? 1 : 2;
  return Number.POSITIVE_INFINITY;
}

/** The pieces that moved between two pictures. @param {Look[]} looks @param {Mark[]} before @param {Mark[]} after @returns {Slide[]} */
export function slidesBetween(looks, before, after) {
  const onlyIn = (/** @type {Mark[]} */ marks, /** @type {Mark[]} */ others) => {
    const known = new Set(others.map(String));
    return marks.filter((mark) => !known.has(String(mark)));
  };
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  if (gone.length * come.length > MOST_PAIRS) return [];
  const pairs = gone
    .flatMap((from) => come.map((to) => ({ from, to, rank: unlikeness(looks[from[4]], looks[to[4]]) })))
    .filter(({ rank }) => Number.isFinite(rank));
  // Pieces mostly move along a row or a column.
  const isAslant = (/** @type {Slide} */ slide) => Number(!offsetOf(slide).includes(0));
  pairs.sort((a, b) => a.rank - b.rank || isAslant(a) - isAslant(b) || lengthOf(a) - lengthOf(b));
  const paired = new Set();
  const slides = pairs.filter(({ from, to }) => !paired.has(from) && !paired.has(to) && paired.add(from).add(to));
  return slides.filter((slide) => lengthOf(slide) > 0);
}

/** The marks of `after`, with the `slides` only partly done. @param {Mark[]} after @param {Slide[]} slides @param {number} share From 0 to 1. */
export function partWay(after, slides, share) {
  const origins = new Map(slides.map(({ from, to }) => [to, from]));
  return after.map((to) => {
    const from = origins.get(to) ?? to;
    return /** @type {Mark} */ (to.map((end, part) => (part < 4 ? from[part] + (end - from[part]) * share : end)));
  });
}

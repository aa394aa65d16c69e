import { range } from "./recording.js";
import { ruleInWords } from "./sentences.js";
import { counted, grouped, short } from "./words.js";

const MOST_ROWS = 30;

/** The frontier or frontiers, and what was cut off or dropped. @param {import("./snapshot.js").Snapshot} snapshot @returns {List[]} */
export function searchLists(snapshot) {
  const { recording, frontier } = snapshot;
  const { data } = recording;
  /** @param {string} caption @param {number[]} entries @param {string[]} columns @returns {List} */
  const list = (caption, entries, columns) => ({
    caption: entries.length > MOST_ROWS ? `${caption} (${MOST_ROWS} of ${grouped(entries.length)})` : caption,
    heads: ["state", ...columns],
    rows: entries.slice(0, MOST_ROWS).map((entry) => ({
      cells: [recording.name(entry), ...columns.map((which) => short(recording.number(entry, which)))],
      state: recording.state[entry],
      entry,
      isNext: entry === frontier[0],
    })),
  });
  if (snapshot.isStale) return [];
  const columns = snapshot.columns();
  if (data.hidesFrontier) {
    const expanded = range(1, snapshot.step + 1).map((step) => recording.expandedAt(step));
    return [list("Expanded, the latest first", expanded.reverse(), columns)];
  }
  if (snapshot.hasTwoHalves) {
    const half = (/** @type {number} */ which) => frontier.filter((entry) => data.isBackward[entry] === which);
    return ["Frontier from the start", "Frontier from the goal"].map((caption, which) =>
      list(caption, half(which), columns),
    );
  }
  const lists = [
    list(
      `Frontier, ${data.keepsOrder ? `the ${ruleInWords(snapshot.order)} first` : "as it was taken"}`,
      frontier,
      columns,
    ),
  ];
  const newestThatAre = (/** @type {Status} */ status) =>
    range(snapshot.first, snapshot.end)
      .filter((entry) => snapshot.status(entry) === status)
      .reverse();
  if (snapshot.bound !== null)
    lists.push(list("Cut off, the latest first", newestThatAre("cut off"), columns.slice(-1)));
  if (snapshot.width !== null) lists.push(list("Dropped, the latest first", newestThatAre("dropped"), columns));
  return snapshot.best < 0 ? lists : [list("The best plan so far ends at", [snapshot.best], ["g"]), ...lists];
}

/** The moves round the last one made. @param {string} what @param {WalkData} walk @param {number} made @returns {List} */
export function walkList(what, walk, made) {
  const from = Math.max(0, made - 4);
  const row = (/** @type {number} */ index) => ({
    cells: [`${grouped(index + 1)}. ${walk.moves[index]}`, short(walk.costs[index + 1])],
    state: walk.states[index + 1],
    entry: -1,
    isNext: index === made - 1,
  });
  const rows = range(from, Math.min(walk.moves.length, from + MOST_ROWS)).map(row);
  return { caption: `The ${what}: ${counted(walk.moves.length, "move")}`, heads: ["move", "g"], rows };
}

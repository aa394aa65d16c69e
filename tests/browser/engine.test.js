// The engine in a game page plays PuzzleScript just as the solver does.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { gameFile, solutions } from "./support.js";

const RECORDINGS = new URL("../../../shared/data/puzzlescript/recordings.jsonl", import.meta.url);

/** The levels of a page that holds no graph, each with the page's own engine. */
function levelsOf(line, source) {
  const page = readFileSync(new URL(gameFile(`${line} --max-states 0`, source).url), "utf8");
  const { levels } = JSON.parse(gunzipSync(Buffer.from(page.match(/octet-stream">([^<]*)/)[1], "base64")));
  const script = page.match(/<script type="module">(.*?)\nexport function find/s)[1].replaceAll(/^export /gm, "");
  const Engine = new Function(`${script}\nreturn Engine;`)();
  return levels.map(({ rules }) => ({ engine: new Engine(JSON.parse(rules.data)), looks: rules.pictures.looks }));
}

const after = (engine, moves) =>
  moves.reduce((from, move) => engine.movesFrom(from).find(([name]) => name === move)?.[1] ?? from, engine.start);

test("each example's plan wins at its last move, and no sooner", () => {
  for (const name of ["magnet", "ice", "lanterns", "squeeze"]) {
    const line = `puzzlescript --example ${name}`;
    const levels = levelsOf(line);
    for (const [index, { actions }] of solutions(line).entries()) {
      const wins = [actions.slice(0, -1), actions].map((moves) => after(levels[index].engine, moves).isWon);
      assert.deepEqual(wins, [false, true], name);
    }
  }
});

test("the reference engine's recordings end in the same boards", { skip: !existsSync(RECORDINGS) && "no data" }, () => {
  const recordings = readFileSync(RECORDINGS, "utf8").trim().split("\n").map(JSON.parse);
  const wrong = recordings.filter(({ source, level, moves, won, rows, kinds }) => {
    const [{ engine, looks }] = levelsOf(`puzzlescript --instance ${level}`, source);
    const end = after(engine, moves.split(" "));
    const namesAt = (row, col) => engine.stackOf(end, col * rows.length + row).map((object) => looks[object].name);
    const isSame = (kind, row, col) => namesAt(row, col).sort().join(" ") === kinds[kind];
    return end.isWon !== won || !rows.every((cells, row) => cells.every((kind, col) => isSame(kind, row, col)));
  });
  assert.deepEqual(
    wrong.map(({ name, level }) => `${name} ${level}`),
    [],
  );
});

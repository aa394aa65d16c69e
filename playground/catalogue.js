// Writes dist/catalogue.json, by opening each starter and exercise as the playground does.
// An exercise's answers come from running it, and the wheel runs only in Pyodide.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { loadPyodide } from "pyodide";

const FILES = [
  "starters/maze.py",
  "starters/vacuum.py",
  "../python/examples/two_cell_robot.py",
  "../python/examples/ice.py",
  "starters/keys_and_doors.py",
  "starters/water_jugs.py",
  "starters/eight_puzzle.py",
  "starters/blank.py",
  ...readdirSync("exercises")
    .filter((name) => name.endsWith(".py"))
    .sort()
    .map((name) => `exercises/${name}`),
];

const wheel = readdirSync("dist").find((name) => name.endsWith(".whl"));
const python = await loadPyodide();
await python.loadPackage(resolve("dist", wheel), { messageCallback: () => {} });
for (const name of readdirSync("python").filter((name) => name.endsWith(".py")))
  python.FS.writeFile(name, readFileSync(`python/${name}`, "utf8"));

const { answer } = python.pyimport("session");
const documents = {};
for (const file of FILES) {
  const request = { task: "open", code: readFileSync(file, "utf8"), may_be_exercise: true };
  const { document, error } = JSON.parse(answer(JSON.stringify(request)));
  if (error) throw new Error(`${file}: ${error.message}`);
  documents[basename(file, ".py")] = document;
}
writeFileSync("dist/catalogue.json", JSON.stringify({ wheel, documents }));

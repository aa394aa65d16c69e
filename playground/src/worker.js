// Runs Python, away from the page. It is started from a blob, so as to inherit the page's policy.

import { loadPyodide } from "pyodide";
import { fetchFile } from "./site-files.js";

const MOST_LINES_PRINTED = 200;
let printed = 0;
/** @type {(message: string) => string} */
let answer;

/** @param {string} line */
function print(line) {
  if (++printed <= MOST_LINES_PRINTED)
    postMessage({ printed: printed < MOST_LINES_PRINTED ? line.slice(0, 500) : "…" });
}

/** Pyodide waits for ever for some files if they are missing. @param {string} home @param {string} wheel */
async function checkFiles(home, wheel) {
  const names = [
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
    "pyodide/pyodide.asm.js",
    wheel,
  ];
  const [wasm] = await Promise.all(names.map((name) => fetchFile(home + name, { method: "HEAD" })));
  if (!wasm.headers.get("content-type")?.startsWith("application/wasm"))
    throw new Error("the server must send .wasm files as application/wasm");
}

/** @param {string} home @param {string} wheel */
async function start(home, wheel) {
  await checkFiles(home, wheel);
  const python = await loadPyodide({ indexURL: `${home}pyodide/`, stdout: print, stderr: print });
  postMessage({ progress: "Loading statewise…" });
  await python.loadPackage(home + wheel, { messageCallback: () => {} });
  for (const name of ["answer_keys.py", "documents.py", "running.py", "session.py"])
    python.FS.writeFile(name, await (await fetchFile(home + name)).text());
  const session = python.pyimport("session");
  answer = session.answer;
  postMessage({ templates: JSON.parse(session.templates()), strategies: JSON.parse(session.strategies()) });
}

addEventListener("message", async ({ data }) => {
  printed = 0;
  try {
    if (data.home) await start(data.home, data.wheel);
    else postMessage({ answer: JSON.parse(answer(JSON.stringify(data))) });
  } catch (error) {
    // The last line of a traceback is the one that says what happened.
    const lines = String(error instanceof Error ? error.message : error)
      .trim()
      .split("\n");
    postMessage({ broken: lines[lines.length - 1].slice(0, 300) });
  }
});

// Runs Python, away from the page. It is started from a blob, so as to inherit the page's policy.

import { loadPyodide } from "pyodide";
import { fetchFile } from "./site-files.js";

const MOST_PRINTED = { lines: 200, characters: 20_000 };
let [printed, isCut] = ["", false];
/** @type {(message: string) => string} */
let answer;

/** Shows what Python prints at once, since the run may never end. @param {Uint8Array} bytes */
function print(bytes) {
  const shown = (/** @type {string} */ text) =>
    text.slice(0, MOST_PRINTED.characters).split("\n", MOST_PRINTED.lines).join("\n");
  if (isCut) return bytes.length;
  const [before, all] = [printed, printed + new TextDecoder().decode(bytes)];
  printed = shown(all);
  isCut = printed !== all;
  postMessage({ printed: printed.slice(before.length) + (isCut ? "\n… The rest is not shown." : "") });
  return bytes.length;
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
  const python = await loadPyodide({ indexURL: `${home}pyodide/` });
  python.setStdout({ write: print });
  python.setStderr({ write: print });
  postMessage({ progress: "Loading statewise…" });
  await python.loadPackage(home + wheel, { messageCallback: () => {} });
  for (const name of ["answer_keys.py", "documents.py", "running.py", "session.py"])
    python.FS.writeFile(name, await (await fetchFile(home + name)).text());
  const session = python.pyimport("session");
  answer = session.answer;
  postMessage({ templates: JSON.parse(session.templates()), strategies: JSON.parse(session.strategies()) });
}

addEventListener("message", async ({ data }) => {
  [printed, isCut] = ["", false];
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

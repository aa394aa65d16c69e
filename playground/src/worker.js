// Runs Python, away from the page. It is started from a blob, so as to inherit the page's policy.

import { loadPyodide } from "pyodide";

const MOST_LINES_PRINTED = 200;
let printed = 0;
/** @type {(message: string) => string} */
let answer;

/** @param {string} line */
function print(line) {
  if (++printed <= MOST_LINES_PRINTED)
    postMessage({ printed: printed < MOST_LINES_PRINTED ? line.slice(0, 500) : "…" });
}

/** @param {string} home @param {string} wheel */
async function start(home, wheel) {
  const python = await loadPyodide({ indexURL: `${home}pyodide/`, stdout: print, stderr: print });
  postMessage({ progress: "Loading statewise…" });
  await python.loadPackage(home + wheel, { messageCallback: () => {} });
  for (const name of ["documents.py", "session.py"]) python.FS.writeFile(name, await (await fetch(home + name)).text());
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
    postMessage({ broken: String(error).slice(0, 300) });
  }
});

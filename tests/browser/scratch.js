// A folder for the files that tests make. It goes when they end.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "statewise-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

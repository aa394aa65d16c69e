// The built playground, served under a path of its own.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const playground = fileURLToPath(new URL("../../playground", import.meta.url));
export const python = process.env.STATEWISE_PYTHON ?? join(playground, "../target/python/bin/python");
export const dist = join(playground, "dist");
assert.ok(existsSync(dist), "run playground/build first");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export async function serve(respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await new Promise((listening) => server.on("listening", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

/** A new origin, and so no saved work. The files in `missing` are not served. */
export async function site(missing = new Set()) {
  const origin = await serve(({ url }, response) => {
    const file = join(dist, url.replace(/^\/class\//, "") || "index.html");
    if (!url.startsWith("/class/") || !existsSync(file) || missing.has(basename(file))) response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain", connection: "close" })
        .end(readFileSync(file));
  });
  return `${origin}/class/`;
}

import { find } from "./dom.js";

function unpack() {
  const text = atob(find("#data").textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Gives `start` the page's data. @template Data @param {(data: Data) => void} start */
export function whenUnpacked(start) {
  // In a browser that lacks any of these, the page's own message stays.
  if (!("DecompressionStream" in window && "OffscreenCanvas" in window && "roundRect" in Path2D.prototype)) return;
  find("#unready").textContent = "Loading…";
  unpack().then((data) => {
    find("#unready").hidden = true;
    start(data);
  });
}

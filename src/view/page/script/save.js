import { colour, contextOf, element, find, shape } from "./dom.js";
import { wrap } from "./words.js";

/** A graph, with the styles that it needs to stand alone. @param {SVGElement} svg */
async function imageOf(svg) {
  const { width, height } = svg.getBoundingClientRect();
  const attributes = {
    class: document.documentElement.className,
    width,
    height,
    viewBox: svg.getAttribute("viewBox") ?? "",
  };
  const copy = shape(
    "svg",
    attributes,
    shape("style", {}, find("style").textContent ?? ""),
    ...svg.cloneNode(true).childNodes,
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Downloads this step as a PNG: each run's pictures side by side, over its sentence. @param {import("./panel.js").Panel[]} panels @param {number} position */
export async function savePicture(panels, position) {
  const [MARGIN, FONT] = [16, 17];
  const stages = panels.map((panel) => panel.part(".stage").getBoundingClientRect());
  const captions = panels.map((panel, index) =>
    wrap(`${panel.run.data.name}. ${panel.part(".sentence").textContent}`, stages[index].width, FONT),
  );
  const top = stages[0].height + 2 * MARGIN;
  const width = stages.reduce((total, stage) => total + stage.width + MARGIN, MARGIN);
  const height = top + Math.max(...captions.map((lines) => lines.length)) * FONT * 1.4 + MARGIN;
  const canvas = document.createElement("canvas");
  const context = contextOf(canvas, width, height, 2);
  context.fillStyle = colour("card");
  context.fillRect(0, 0, width, height);
  Object.assign(context, { fillStyle: colour("ink"), font: `${FONT}px system-ui, sans-serif`, textBaseline: "top" });

  let left = MARGIN;
  for (const [index, panel] of panels.entries()) {
    for (const picture of [panel.canvas, panel.graph.svg]) {
      const place = picture.getBoundingClientRect();
      if (place.width === 0) continue;
      const image = picture instanceof SVGElement ? await imageOf(picture) : picture;
      context.drawImage(
        image,
        left + place.x - stages[index].x,
        MARGIN + place.y - stages[index].y,
        place.width,
        place.height,
      );
    }
    for (const [row, line] of captions[index].entries()) context.fillText(line, left, top + row * FONT * 1.4);
    left += stages[index].width + MARGIN;
  }
  element("a", { download: `step-${position}.png`, href: canvas.toDataURL() }).click();
}

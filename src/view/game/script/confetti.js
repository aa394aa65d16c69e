import { element, find } from "../../page/script/dom.js";

const CONFETTI_COLOURS = ["agent", "block", "goal", "frontier", "behind"];

/** A burst from the middle of the board, unless the player has asked for less motion. */
export function throwConfetti() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (let count = 0; count < 70; count++) {
    const scrap = element("i", {});
    scrap.style.background = `var(--${CONFETTI_COLOURS[count % CONFETTI_COLOURS.length]})`;
    find("#confetti").append(scrap);
    const [angle, reach] = [Math.random() * 2 * Math.PI, 10 + Math.random() * 35];
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    const frames = [
      { transform: "none", easing: "ease-out" },
      { transform: `translate(${x}vmin, ${y - 8}vmin) rotate(${count * 9}deg)`, opacity: 1, easing: "ease-in" },
      { transform: `translate(${x * 1.1}vmin, ${y + 15}vmin) rotate(${count * 15}deg)`, opacity: 0 },
    ];
    scrap.animate(frames, 1100 + Math.random() * 600).onfinish = () => scrap.remove();
  }
}

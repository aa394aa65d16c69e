import { find } from "./dom.js";

/** Keeps the theme as the system or the page's button last said. @param {() => void} redraw Is called now, and at each change. */
export function followTheme(redraw) {
  const root = document.documentElement.classList;
  const setTheme = (/** @type {boolean} */ isDark) => {
    root.toggle("dark", isDark);
    redraw();
  };
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
  find("#theme").addEventListener("click", () => setTheme(!root.contains("dark")));
  setTheme(prefersDark.matches);
}

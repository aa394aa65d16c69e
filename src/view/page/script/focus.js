/**
 * Does `redraw`. If that takes away the control that had the keyboard's focus, the focus goes to
 * the first of `heirs` that can take it.
 * @param {() => void} redraw
 * @param {string[]} heirs Selectors.
 */
export function keepingFocus(redraw, heirs) {
  const before = document.activeElement;
  redraw();
  const isGone = (/** @type {Element | null} */ it) => !it?.isConnected || it.matches(":disabled, body");
  if (before === document.body) return;
  for (const heir of heirs.flatMap((selector) => [...document.querySelectorAll(selector)])) {
    if (isGone(document.activeElement) && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}

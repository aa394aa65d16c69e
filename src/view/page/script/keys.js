/**
 * Acts on keys anywhere in the page. A control keeps the keys that it needs only if it was reached
 * by the keyboard: after a click, the reader expects Space to play.
 * @param {(key: string) => (() => void) | undefined} actionFor
 */
export function listenToKeys(actionFor) {
  let wasClicked = false;
  addEventListener("pointerdown", () => {
    wasClicked = true;
  });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    wasClicked &&= event.key !== "Tab";
    const [act, focused] = [actionFor(event.key), /** @type {HTMLElement | null} */ (document.activeElement)];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    const owners = event.key === " " ? "button, summary, select, [type=checkbox], [role=button]" : "select";
    if (focused?.matches(owners)) {
      if (!wasClicked) return;
      focused.blur();
    }
    event.preventDefault();
    event.stopPropagation();
    act();
  };
  addEventListener("keydown", onKey, { capture: true });
}

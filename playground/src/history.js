/** A text, and the versions of it that undo and redo go to. */
export class History {
  /** @param {string} text */
  constructor(text) {
    this.versions = [text];
    this.place = 0;
    /** @type {unknown} */
    this.gesture = null;
  }

  get text() {
    return this.versions[this.place];
  }

  /** @param {string} text @param {unknown} [gesture] Changes in a row with the same gesture are undone together. */
  record(text, gesture = Symbol()) {
    if (text === this.text) return;
    if (gesture !== this.gesture) this.place++;
    this.versions.splice(this.place, Infinity, text);
    this.gesture = gesture;
  }

  /** @param {number} steps −1 is an undo, and 1 a redo. */
  canGo(steps) {
    return this.place + steps in this.versions;
  }

  /** @param {number} steps */
  go(steps) {
    if (this.canGo(steps)) this.place += steps;
    this.gesture = null;
  }
}

// The board during a turn. It follows `run/board.rs` and `run/movement.rs`.

export const NOTHING = 2047;
/** The motions after the four directions: north, east, south and west. */
export const [STATIONARY, ACTION] = [4, 5];

export class Cells {
  /** @param {Tables} tables @param {number} height @param {Uint16Array} objects */
  constructor([planes, layerOf, ofObject, ofMotion], height, objects) {
    this.layerOf = layerOf;
    this.ofObject = ofObject;
    this.ofMotion = ofMotion;
    this.layers = ofMotion.length;
    this.count = objects.length / this.layers;
    this.height = height;
    this.width = this.count / height;
    this.objects = new Uint16Array(objects.length).fill(NOTHING);
    this.motions = new Uint8Array(objects.length).fill(STATIONARY);
    /** By plane, and then by cell: 1 if the cell is in the plane. */
    this.planes = new Uint8Array(planes * this.count);
    this.sizes = new Int32Array(planes);
    /** Counts the edits that changed something. */
    this.edits = 0;
    this.load(objects);
  }

  /** @param {Uint16Array} objects */
  load(objects) {
    for (let slot = 0; slot < objects.length; slot++) this.put(slot, objects[slot]);
  }

  /** @param {number} plane @param {number} cell */
  isIn(plane, cell) {
    return this.planes[plane * this.count + cell];
  }

  /** @param {Presence} presence @param {number} cell */
  has([needsAll, planes], cell) {
    const holds = (/** @type {number[]} */ [, plane]) => this.isIn(plane, cell);
    return needsAll ? planes.every(holds) : planes.some(holds);
  }

  /** @param {number} slot @param {number} object */
  put(slot, object) {
    const old = this.objects[slot];
    if (old === object) return;
    this.objects[slot] = object;
    this.transfer(slot, this.ofObject[old] ?? [], this.ofObject[object] ?? []);
  }

  /** @param {number} slot @param {number} motion */
  setMotion(slot, motion) {
    const [old, planes] = [this.motions[slot], this.ofMotion[slot % this.layers]];
    if (old === motion) return;
    this.motions[slot] = motion;
    this.transfer(slot, planes[old], planes[motion]);
  }

  /** @param {number} slot @param {number[]} from @param {number[]} to */
  transfer(slot, from, to) {
    const cell = Math.floor(slot / this.layers);
    for (const plane of from) {
      this.planes[plane * this.count + cell] = 0;
      this.sizes[plane]--;
    }
    for (const plane of to) {
      this.planes[plane * this.count + cell] = 1;
      this.sizes[plane]++;
    }
    this.edits++;
  }

  /** Moves all that can move, and gives the slots that could not. Everything is then at rest. */
  resolveMotions() {
    let waiting = [];
    for (let slot = 0; slot < this.motions.length; slot++) if (this.motions[slot] !== STATIONARY) waiting.push(slot);
    for (let before = -1; waiting.length !== before; ) {
      before = waiting.length;
      waiting = waiting.filter((slot) => !this.tryToMove(slot));
    }
    for (const slot of waiting) this.setMotion(slot, STATIONARY);
    return waiting;
  }

  /** @param {number} slot */
  tryToMove(slot) {
    const [motion, cell] = [this.motions[slot], Math.floor(slot / this.layers)];
    if (motion !== ACTION) {
      const [rows, cols] = [[-1, 0, 1, 0][motion], [0, 1, 0, -1][motion]];
      const [row, to] = [(cell % this.height) + rows, slot + (rows + cols * this.height) * this.layers];
      if (row < 0 || row >= this.height || this.objects[to] !== NOTHING) return false;
      this.put(to, this.objects[slot]);
      this.put(slot, NOTHING);
    }
    this.setMotion(slot, STATIONARY);
    return true;
  }
}

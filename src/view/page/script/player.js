/** In steps a second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, 10000];

/** The buttons, the scrubber and the keys, which together choose a position. */
class Player {
  /** @param {number} last @param {number} planStart @param {() => void} onMove */
  constructor(last, planStart, onMove) {
    this.position = 0;
    this.last = last;
    this.planStart = planStart;
    this.onMove = onMove;
    /** The pending animation frame, while playing. */
    this.ticket = 0;
    this.scrubber = /** @type {HTMLInputElement} */ (find("#scrubber"));
    this.scrubber.max = String(last);
    this.scrubber.addEventListener("input", () => this.jump(this.scrubber.valueAsNumber));

    this.speed = /** @type {HTMLSelectElement} */ (find("#speed"));
    this.speed.append(...SPEEDS.map((speed) => new Option(`${speed.toLocaleString("en")}/s`)));
    // Fast enough to see it all in a minute.
    this.speed.selectedIndex = SPEEDS.findIndex((speed) => speed >= 2 && (speed * 60 >= last || speed === SPEEDS.at(-1)));
    find("#to-plan").hidden = planStart === 0 || planStart > last;
    this.listen();
  }

  listen() {
    const shiftSpeed = (/** @type {number} */ by) => {
      this.speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.speed.selectedIndex + by));
    };
    /** @type {[button: string | null, keys: string[], act: () => void][]} */
    const controls = [
      ["#first", ["Home"], () => this.jump(0)],
      ["#back", ["ArrowLeft"], () => this.jump(this.position - 1)],
      ["#play", [" "], () => (this.ticket ? this.pause() : this.play())],
      ["#forward", ["ArrowRight"], () => this.jump(this.position + 1)],
      ["#last", ["End"], () => this.jump(this.last)],
      ["#to-plan", ["p", "P"], () => this.jump(this.planStart)],
      [null, ["+", "="], () => shiftSpeed(1)],
      [null, ["-"], () => shiftSpeed(-1)],
    ];
    for (const [button, , act] of controls) if (button) find(button).addEventListener("click", act);
    document.addEventListener("keydown", (event) => {
      const control = controls.find(([, keys]) => keys.includes(event.key));
      if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      control[2]();
    });
  }

  /** @param {number} position */
  jump(position) {
    this.pause();
    this.moveTo(position);
  }

  /** @param {number} position */
  moveTo(position) {
    this.position = this.scrubber.valueAsNumber = Math.max(0, Math.min(this.last, position));
    const [at, of] = [this.position, this.last].map((number) => number.toLocaleString("en"));
    find("#position").textContent = `${this.position >= this.planStart && this.planStart > 0 ? "plan · " : ""}${at} / ${of}`;
    this.onMove();
  }

  play() {
    if (this.position === this.last) this.moveTo(0);
    let [before, owed] = [performance.now(), 1];
    const tick = (/** @type {number} */ now) => {
      const isInPlan = this.position >= this.planStart - 1 && this.planStart > 0;
      // A plan is far shorter than its search, and would flash by at the same speed.
      const fastest = isInPlan ? Math.max(3, (this.last - this.planStart) / 10) : Infinity;
      owed += (Math.max(0, now - before) / 1000) * Math.min(fastest, SPEEDS[this.speed.selectedIndex]);
      before = now;
      const end = isInPlan || this.planStart === 0 ? this.last : this.planStart - 1;
      if (owed >= 1) this.moveTo(Math.min(end, this.position + Math.floor(owed)));
      owed %= 1;
      if (this.position === this.last) this.pause();
      else this.ticket = requestAnimationFrame(tick);
    };
    find("#play").textContent = "Pause";
    this.ticket = requestAnimationFrame(tick);
  }

  pause() {
    cancelAnimationFrame(this.ticket);
    this.ticket = 0;
    find("#play").textContent = "Play";
  }
}

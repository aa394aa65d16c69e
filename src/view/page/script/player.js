import { control, find } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { grouped } from "./words.js";

/** In steps a second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, 10000];

/** The slowest speed that shows this many steps in so many seconds. @param {number} steps @param {number} seconds */
function speedFor(steps, seconds) {
  return String(SPEEDS.find((speed) => speed >= 2 && speed * seconds >= steps) ?? SPEEDS.at(-1));
}

/** The buttons, the scrubber and the keys, which together choose a position. */
export class Player {
  /** @param {number} last @param {number} planStart @param {number} difference Where the searches first differ, or -1. @param {() => void} onMove */
  constructor(last, planStart, difference, onMove) {
    this.position = 0;
    this.last = last;
    this.planStart = planStart;
    this.difference = difference;
    this.onMove = onMove;
    /** The furthest that the reader may go. */
    this.furthest = last;
    /** The pending animation frame, while playing. */
    this.ticket = 0;
    this.scrubber = control("#scrubber");
    this.scrubber.max = String(last);
    this.scrubber.addEventListener("input", () => this.jump(this.scrubber.valueAsNumber));
    find("#position").style.width = `${2 * grouped(last).length + 2}ch`;

    this.speed = control("#speed");
    this.speed.append(...SPEEDS.map((speed) => new Option(`${grouped(speed)}/s`, String(speed))));
    this.hasOwnSpeed = false;
    this.speed.addEventListener("change", () => this.setSpeed(Number(this.speed.value)));
    find("#to-plan").hidden = planStart === 0 || planStart > last;
    find("#to-difference").hidden = difference < 0;
    this.listen();
  }

  listen() {
    const shiftSpeed = (/** @type {number} */ by) =>
      this.setSpeed(SPEEDS[SPEEDS.indexOf(Number(this.speed.value)) + by]);
    /** @type {[button: string | null, keys: string[], act: () => void][]} */
    const controls = [
      ["#first", ["Home"], () => this.jump(0)],
      ["#back", ["ArrowLeft"], () => this.jump(this.position - 1)],
      ["#play", [" "], () => (this.ticket ? this.pause() : this.play())],
      ["#forward", ["ArrowRight"], () => this.jump(this.position + 1)],
      ["#last", ["End"], () => this.jump(this.last)],
      ["#to-plan", ["p", "P"], () => this.jump(this.planStart)],
      ["#to-difference", ["d", "D"], () => this.difference >= 0 && this.jump(this.difference)],
      [null, ["+", "="], () => shiftSpeed(1)],
      [null, ["-"], () => shiftSpeed(-1)],
    ];
    for (const [button, , act] of controls) if (button) find(button).addEventListener("click", act);
    listenToKeys((key) => controls.find(([, keys]) => keys.includes(key))?.[2]);
  }

  /** @param {number | undefined} speed */
  setSpeed(speed) {
    this.hasOwnSpeed = true;
    if (speed) this.speed.value = String(speed);
  }

  /** @param {boolean} isHeld Whether the replay must wait here, for a prediction. @param {boolean} isByStep */
  hold(isHeld, isByStep) {
    this.furthest = isHeld ? this.position : isByStep ? Math.min(this.last, this.position + 1) : this.last;
    control("#forward").disabled = isHeld;
    for (const button of ["#play", "#last", "#to-plan", "#to-difference"]) control(button).disabled = isByStep;
  }

  /** @param {number} position */
  jump(position) {
    this.pause();
    this.moveTo(position);
  }

  /** @param {number} position */
  moveTo(position) {
    this.position = Math.max(0, Math.min(this.furthest, position));
    this.scrubber.valueAsNumber = this.position;
    find("#position").textContent = `${grouped(this.position)} / ${grouped(this.last)}`;
    // A plan is far shorter than its search, and would flash by at the same speed.
    const isInPlan = this.position >= this.planStart - 1;
    if (!this.hasOwnSpeed)
      this.speed.value = isInPlan ? speedFor(this.last - this.planStart, 20) : speedFor(this.planStart, 60);
    this.onMove();
  }

  play() {
    if (this.position === this.last) this.moveTo(0);
    let [before, owed] = [performance.now(), 1];
    const tick = (/** @type {number} */ now) => {
      owed += (Math.max(0, now - before) / 1000) * Number(this.speed.value);
      before = now;
      const end = this.position < this.planStart - 1 ? this.planStart - 1 : this.last;
      if (owed >= 1) this.moveTo(Math.min(end, this.position + Math.floor(owed)));
      owed %= 1;
      if (this.position === this.furthest) this.pause();
      else this.ticket = requestAnimationFrame(tick);
    };
    find("#play").textContent = "Pause";
    // A screen reader could not keep up, so it says only the step at which the replay stops.
    find("#runs").setAttribute("aria-busy", "true");
    this.ticket = requestAnimationFrame(tick);
  }

  pause() {
    cancelAnimationFrame(this.ticket);
    this.ticket = 0;
    find("#play").textContent = "Play";
    find("#runs").removeAttribute("aria-busy");
  }
}

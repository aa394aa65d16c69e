/** How long a run may keep a newer one waiting, in milliseconds. */
const LONGEST_WAIT = 5000;
/** How long Python may take to start, in milliseconds. A slow network needs most of it. */
const LONGEST_START = 180_000;

/** @typedef {{ request: object, resolve: (answer: Answer | null) => void }} Job */

/** Python in a worker. Only the newest request matters, and any run can be stopped. */
export class Runner {
  /**
   * @param {string} script The worker's source.
   * @param {string} wheel
   * @param {{ onProgress: (text: string) => void, onPrint: (text: string) => void, onReady: (strategies: string[]) => void }} listener
   */
  constructor(script, wheel, listener) {
    this.url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.wheel = wheel;
    this.listener = listener;
    /** Pages from before any rules had run. @type {Templates} */
    this.templates = { replay: "", game: "" };
    this.isReady = false;
    this.hasFailedToStart = false;
    /** @type {Job | null} */
    this.running = null;
    /** @type {Job | null} */
    this.waiting = null;
    this.timer = 0;
    this.worker = this.start();
  }

  start() {
    const worker = new Worker(this.url);
    this.isReady = this.hasFailedToStart = false;
    worker.postMessage({ home: new URL(".", location.href).href, wheel: this.wheel });
    worker.addEventListener("message", ({ data }) => worker === this.worker && this.onMessage(data));
    const fail = (/** @type {string} */ cause) => worker === this.worker && !this.isReady && this.failToStart(cause);
    worker.addEventListener("error", () => fail("its script could not be run"));
    setTimeout(() => fail("it took too long"), LONGEST_START);
    return worker;
  }

  /** The next request tries again. @param {string} cause */
  failToStart(cause) {
    this.worker.terminate();
    this.hasFailedToStart = true;
    const message = `Python could not start: ${cause}. Check your connection, and press Run to try again.`;
    this.waiting?.resolve({ error: { message, line: null, site: "" } });
    this.waiting = null;
  }

  /** @param {{ progress?: string, printed?: string, templates?: Templates, strategies?: string[], answer?: Answer, broken?: string }} message */
  onMessage({ progress, printed, templates, strategies, answer, broken }) {
    // What a run prints is out of date once a newer one waits.
    if (printed !== undefined && !this.waiting) this.listener.onPrint(String(printed));
    if (!this.isReady && progress) this.listener.onProgress(progress);
    if (!this.isReady && broken) this.failToStart(broken);
    if (!this.isReady && templates) {
      [this.isReady, this.templates] = [true, templates];
      this.listener.onReady(strategies ?? []);
    } else if (this.running && (answer || broken)) {
      this.running.resolve(answer ?? { error: { message: `Python broke down: ${broken}`, line: null, site: "" } });
      this.running = null;
      if (broken) this.restart();
    }
    this.next();
  }

  /** The answer; or `null` if it was stopped or overtaken. @param {object} request @returns {Promise<Answer | null>} */
  ask(request) {
    if (this.hasFailedToStart) this.restart();
    this.waiting?.resolve(null);
    return new Promise((resolve) => {
      this.waiting = { request, resolve };
      if (this.running) this.timer ||= setTimeout(() => this.restart(), LONGEST_WAIT);
      this.next();
    });
  }

  next() {
    if (!this.isReady || this.running || !this.waiting) return;
    clearTimeout(this.timer);
    [this.running, this.waiting, this.timer] = [this.waiting, null, 0];
    this.worker.postMessage(this.running.request);
  }

  /** Ends any run, and forgets all that earlier rules have done. */
  restart() {
    clearTimeout(this.timer);
    this.worker.terminate();
    this.running?.resolve(null);
    [this.running, this.timer] = [null, 0];
    this.worker = this.start();
  }

  stop() {
    this.waiting?.resolve(null);
    this.waiting = null;
    if (this.running) this.restart();
  }
}

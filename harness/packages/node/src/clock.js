// Time for a Loop's engine: its timers fire in their order, and none is waited for.
"use strict";

const { syncBuiltinESMExports } = require("node:module");
const timers = require("node:timers");
const promises = require("node:timers/promises");
const { promisify } = require("node:util");
const { nextTurn } = require("./coroutine.js");

/** Without one, timers are Node's own. @type {Clock | undefined} */
let running;

class Timer {
  due = 0;
  isWaitedFor = true;

  /** @param {Clock} clock @param {() => void} callback @param {unknown} delay @param {boolean} repeats */
  constructor(clock, callback, delay, repeats) {
    this.clock = clock;
    this.callback = callback;
    this.delay = Math.max(Number(delay) || 0, repeats ? 1 : 0);
    this.repeats = repeats;
    this.refresh();
  }

  refresh() {
    this.due = this.clock.now + this.delay;
    this.close().clock.timers.add(this);
    this.clock.wake();
    return this;
  }

  close() {
    this.clock.timers.delete(this);
    return this;
  }

  ref = () => Object.assign(this, { isWaitedFor: true });
  unref = () => Object.assign(this, { isWaitedFor: false });
  hasRef = () => this.isWaitedFor;
}

class Clock {
  now = 0;
  isAwake = false;
  /** @type {Set<Timer>} */
  timers = new Set();
  /** @type {(() => void) | undefined} */
  onIdle;

  /** @param {(error: unknown) => void} onError */
  constructor(onError) {
    this.onError = onError;
  }

  start() {
    // oxlint-disable-next-line typescript/no-this-alias
    running = this;
  }

  stop() {
    if (running === this) running = undefined;
  }

  /** Calls back once no timer is left but those that repeat or have been `unref`ed. @param {() => void} callback */
  whenIdle(callback) {
    this.onIdle = callback;
    this.wake();
  }

  /** One timer fires in each turn of the event loop, so that promises run in between as they would. */
  wake() {
    if (this.isAwake) return;
    this.isAwake = true;
    void nextTurn().then(() => this.fireNext());
  }

  fireNext() {
    this.isAwake = false;
    if (running !== this) return;
    const all = [...this.timers];
    if (this.onIdle && !all.some((timer) => timer.isWaitedFor && !timer.repeats)) return this.onIdle();
    if (all.length === 0) return;
    const next = all.reduce((first, timer) => (timer.due < first.due ? timer : first));
    this.now = next.due;
    if (next.repeats) next.refresh();
    else next.close();
    try {
      next.callback();
    } catch (error) {
      this.onError(error);
    }
    this.wake();
  }
}

/** @param {any} real @param {(clock: Clock, ...parameters: any[]) => unknown} instant @returns {any} */
const either = (real, instant) => (/** @type {any[]} */ ...all) => (running ? instant(running, ...all) : real(...all));

/** @param {any} real @param {boolean} repeats */
const setter = (real, repeats) =>
  either(real, (clock, callback, delay, ...rest) => new Timer(clock, () => callback(...rest), delay, repeats));

/** @param {any} real */
const clearer = (real) => (/** @type {unknown} */ timer) => (timer instanceof Timer ? void timer.close() : real(timer));

function install() {
  const sleep = either(promises.setTimeout, (_, delay, value) => new Promise((wake) => setTimeout(wake, delay, value)));
  const replacements = {
    setTimeout: Object.assign(setter(setTimeout, false), { [promisify.custom]: sleep }),
    setInterval: setter(setInterval, true),
    clearTimeout: clearer(clearTimeout),
    clearInterval: clearer(clearInterval),
  };
  Object.assign(globalThis, replacements);
  Object.assign(timers, replacements);
  Object.assign(promises, { setTimeout: sleep });
  syncBuiltinESMExports();
}

module.exports = { Clock, install };

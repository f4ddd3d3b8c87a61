// Runs whatever is on show at sixty ticks a second, and keeps its picture sharp.
import { element } from './page.js';

const METER_MS = 500;

/**
 * @typedef {object} Show
 * @property {import('./module.js').Instance} instance
 * @property {() => boolean} tick returns whether the picture changed
 * @property {(framesPerS: number, frameMs: number) => void} draw
 */

export class Stage {
  constructor() {
    this.room = element('stage', HTMLElement);
    this.canvas = element('picture', HTMLCanvasElement);
    /** @type {Show | undefined} */
    this.show = undefined;
    /** What the picture was last fitted to. */
    this.fitted = '';
    this.lastMs = 0;
    this.meter = { sinceMs: 0, busyMs: 0, frames: 0, framesPerS: 0, frameMs: 0 };
    requestAnimationFrame((nowMs) => this.frame(nowMs));
  }

  /** @param {Show | undefined} show */
  present(show) {
    this.show = show;
    this.fitted = '';
  }

  /**
   * Gives each of the game's pixels exactly one of the display's. Returns whether anything moved.
   * @param {Show} show
   */
  fit({ instance: { c } }) {
    const room = this.room.getBoundingClientRect();
    const fitting = JSON.stringify([room, devicePixelRatio]);
    if (fitting === this.fitted) return false;
    this.fitted = fitting;
    const [left, top, width, height] =
      [room.left, room.top, room.width, room.height].map((length) => length * devicePixelRatio);
    const across = c.picture_fit(Math.floor(width), Math.floor(height));
    const down = across * c.picture_height() / c.picture_width();
    const x = Math.round(left + (width - across) / 2);
    const y = Math.round(top + (height - down) / 2);
    // Layout would round a place and a size, which a transform keeps exact.
    Object.assign(this.canvas.style, {
      transform: `scale(${1 / devicePixelRatio}) translate(${x}px, ${y}px)`,
      width: `${across}px`,
      height: `${down}px`,
      imageRendering: across === c.picture_width() ? 'pixelated' : 'auto',
    });
    return true;
  }

  /**
   * A hidden tab gets no frames, and so no ticks.
   * @param {number} nowMs
   */
  frame(nowMs) {
    const { show } = this;
    const beganMs = performance.now();
    if (show) {
      // There is no picture before the first tick.
      const due = show.instance.c.ticks_due(Math.min(nowMs - this.lastMs, 1000) * 1000);
      let changed = false;
      for (let left = due; left > 0 && show === this.show; left--) changed = show.tick() || changed;
      if (due > 0 && show === this.show && (this.fit(show) || changed)) {
        show.draw(this.meter.framesPerS, this.meter.frameMs);
        show.instance.paint(this.canvas);
        this.measure(nowMs, performance.now() - beganMs);
      }
    }
    this.lastMs = nowMs;
    requestAnimationFrame((nextMs) => this.frame(nextMs));
  }

  /**
   * @param {number} nowMs
   * @param {number} busyMs
   */
  measure(nowMs, busyMs) {
    const { meter } = this;
    meter.frames++;
    meter.busyMs += busyMs;
    if (nowMs - meter.sinceMs >= METER_MS) {
      this.meter = {
        sinceMs: nowMs,
        busyMs: 0,
        frames: 0,
        framesPerS: meter.frames * 1000 / (nowMs - meter.sinceMs),
        frameMs: meter.busyMs / meter.frames,
      };
    }
  }
}

// A game's save in the browser's storage: the desktop's bytes, in base 64.
import { tell } from './page.js';

export class Save {
  /** @param {string} game */
  constructor(game) {
    this.key = `afterglow/${game}/save`;
    this.writable = true;
    /** @type {string | null} as this run last saw it */
    this.stored = null;
  }

  /**
   * Storage may be full or forbidden. The game goes on, and the player is told.
   * @param {() => void} work
   */
  attempt(work) {
    try {
      if (this.writable) work();
    } catch (error) {
      this.writable = false;
      tell(`This run will not be saved: ${error instanceof Error ? error.message : error}`);
    }
  }

  /** @returns {Uint8Array | undefined} */
  read() {
    /** @type {string | null} */
    let stored = null;
    this.attempt(() => { stored = localStorage.getItem(this.key); });
    this.stored = stored;
    if (stored === null) return undefined;
    try {
      return Uint8Array.from(atob(stored), (letter) => letter.charCodeAt(0));
    } catch {
      return new Uint8Array(); // which the game finds unreadable
    }
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    this.attempt(() => {
      if (bytes.length === 0) throw new Error('the save is too large.');
      if (localStorage.getItem(this.key) !== this.stored) {
        throw new Error('another tab has saved. Reload this one to carry on from there.');
      }
      this.stored = btoa(String.fromCharCode(...bytes));
      localStorage.setItem(this.key, this.stored);
    });
  }

  /** Keeps a save that is damaged, or from a newer Afterglow, out of the way. */
  setAside() {
    this.attempt(() => {
      localStorage.setItem(`${this.key}-set-aside-${Date.now()}`, localStorage[this.key]);
      localStorage.removeItem(this.key);
      this.stored = null;
    });
  }
}

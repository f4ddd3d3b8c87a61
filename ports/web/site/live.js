// Live play, saved and recorded as it goes.
import { Instance } from './module.js';
import { Save } from './saves.js';

// What a tick asks for. live.c has the same numbers.
const [QUIT, OPEN_REPLAYS, HOLD_MOUSE, STILL] = [1, 2, 4, 8];

/**
 * @typedef {object} Start
 * @property {import('./module.js').Game} game
 * @property {number} scene
 * @property {number} seed
 * @property {boolean} bot
 * @property {import('./devices.js').Devices} devices
 * @property {import('./speaker.js').Speaker} speaker
 * @property {(() => void) | undefined} quit absent if there is nowhere to go
 * @property {() => void} openReplays
 */

export class Live {
  /**
   * @param {Instance} instance
   * @param {Uint8Array<ArrayBuffer>[]} pieces of the recording
   * @param {Start} start
   */
  constructor(instance, pieces, start) {
    this.instance = instance;
    this.pieces = pieces;
    this.start = start;
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Start} start
   */
  static async begin(module, start) {
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const pieces = [];
    const save = new Save(start.game.name);
    const instance =
      await Instance.of(module, (bytes) => pieces.push(bytes), (bytes) => save.write(bytes));
    // A link that lets the computer play must not spend the player's career.
    save.writable = !start.bot;
    const saved = save.read();
    const readable = instance.c.live_start(
      start.game.index, start.scene, start.seed, start.bot, start.quit !== undefined,
      saved ? instance.put(saved) : 0, saved ? saved.length : 0);
    if (!readable) save.setAside();
    return new Live(instance, pieces, start);
  }

  tick() {
    const { devices, speaker, game, quit, openReplays } = this.start;
    devices.feed(this.instance.c);
    const requests = this.instance.c.live_tick();
    speaker.play(game.index, this.instance.cues());
    devices.holdMouse((requests & HOLD_MOUSE) !== 0);
    if (requests & OPEN_REPLAYS) openReplays();
    if (requests & QUIT && quit) quit();
    return !(requests & STILL);
  }

  /**
   * @param {number} framesPerS
   * @param {number} frameMs
   */
  draw(framesPerS, frameMs) {
    this.instance.c.picture_draw(0);
    this.instance.c.picture_draw_meters(framesPerS, frameMs);
  }

  /** The run so far, as a whole recording named for the time. */
  recording() {
    const settled = this.pieces.length;
    this.instance.c.live_write_ending();
    const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60000);
    const when = local.toISOString().slice(0, 19).replace('T', '_').replace(/:/g, '');
    const file = new File(this.pieces, `${this.start.game.name}_${when}.agr`,
      { type: 'application/octet-stream' });
    this.pieces.length = settled;
    return file;
  }
}

// An instance of the WebAssembly module. The C is in ports/web/module.

/**
 * Each takes and returns numbers. An address or a C boolean is one too.
 * @typedef {'take' | 'game_name' | 'game_summary' | 'game_scene' | 'scene_now' | 'view_count'
 *   | 'ticks_due' | 'picture_fit' | 'picture_width' | 'picture_height' | 'picture_usual_width'
 *   | 'picture_draw' | 'picture_draw_meters' | 'picture_paint' | 'live_start' | 'live_tick'
 *   | 'live_write_ending' | 'input_key' | 'input_mouse' | 'input_pad' | 'input_touch'
 *   | 'input_tilt' | 'input_rest' | 'tape_open' | 'tape_game' | 'tape_ticks' | 'tape_is_cut_off'
 *   | 'tape_tick' | 'tape_place' | 'tape_place_bytes' | 'tape_chapter' | 'tape_step'
 *   | 'tape_hash_line' | 'sound_cues' | 'sound_cues_bytes' | 'sound_start' | 'sound_play'
 *   | 'sound_render' | 'input_seat' | 'spare_text' | 'script_value' | 'state_hash'
 *   | 'game_showcase'} Export
 * @typedef {Record<Export, (...values: (number | boolean)[]) => number>
 *   & {memory: WebAssembly.Memory}} Exports
 * @typedef {(bytes: Uint8Array<ArrayBuffer>) => void} Keeper
 * @typedef {{index: number, name: string, summary: string, scenes: string[]}} Game
 */

const TEXT_CHARS = 119; // AG_TEXT_CHARS

export class Instance {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.c = /** @type {Exports} */ (instance.exports);
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Keeper} [keepRecorded] gets each piece of a live run's recording
   * @param {Keeper} [keepSave]
   * @returns {Promise<Instance>}
   */
  static async of(module, keepRecorded = () => {}, keepSave = () => {}) {
    /** @type {(keep: Keeper) => (address: number, count: number) => void} */
    const copying = (keep) => (address, count) => keep(made.bytes(address, count).slice());
    const page = { keep_recorded: copying(keepRecorded), keep_save: copying(keepSave) };
    const made = new Instance(await WebAssembly.instantiate(module, { page }));
    return made;
  }

  /**
   * A view, good until the memory grows.
   * @param {number} address
   * @param {number} [count]
   */
  bytes(address, count) {
    return new Uint8Array(this.c.memory.buffer, address, count);
  }

  /** @param {number} address of a C string */
  text(address) {
    const rest = this.bytes(address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {number} the address of a copy
   */
  put(bytes) {
    const address = this.c.take(bytes.length);
    this.bytes(address).set(bytes);
    return address;
  }

  /** @param {(index: number) => number} at gives a string's address, or 0 after the last */
  texts(at) {
    const texts = [];
    while (at(texts.length)) texts.push(this.text(at(texts.length)));
    return texts;
  }

  /** @returns {Game[]} */
  games() {
    return this.texts(this.c.game_name).map((name, index) => ({
      index,
      name,
      summary: this.text(this.c.game_summary(index)),
      scenes: this.texts((scene) => this.c.game_scene(index, scene)),
    }));
  }

  /**
   * One of the script's whole numbers, for the tests and for a maker's console.
   * @param {string} name
   * @param {number} [index]
   */
  value(name, index = 0) {
    const address = this.c.spare_text();
    new TextEncoder().encodeInto(name, this.bytes(address, TEXT_CHARS).fill(0));
    return this.c.script_value(address, index);
  }

  /** The sound that the last tick asked for. */
  cues() {
    return this.bytes(this.c.sound_cues(), this.c.sound_cues_bytes());
  }

  /**
   * Paints what was drawn, and gives the canvas its size.
   * @param {HTMLCanvasElement} canvas
   */
  paint(canvas) {
    const width = this.c.picture_width();
    const height = this.c.picture_height();
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const address = this.c.picture_paint(0);
    const rgba = new Uint8ClampedArray(this.c.memory.buffer, address, width * height * 4);
    const context = canvas.getContext('2d', { alpha: false });
    if (context) context.putImageData(new ImageData(rgba, width), 0, 0);
  }
}

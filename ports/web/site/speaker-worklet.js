// Runs the synthesiser on the audio thread, so that a slow picture cannot break up the sound.

registerProcessor('synth', class extends AudioWorkletProcessor {
  /** @param {{processorOptions: ArrayBuffer}} options */
  constructor({ processorOptions: code }) {
    super();
    const page = { keep_recorded() {}, keep_save() {} };
    const instance = new WebAssembly.Instance(new WebAssembly.Module(code), { page });
    const c = /** @type {import('./module.js').Exports} */ (instance.exports);
    const cues = new Uint8Array(c.memory.buffer, c.sound_cues(), c.sound_cues_bytes());
    this.c = c;
    this.game = -1;
    /** @param {MessageEvent<{game: number, cues?: Uint8Array}>} message */
    this.port.onmessage = ({ data }) => {
      if (data.game !== this.game) c.sound_start(this.game = data.game, sampleRate);
      cues.fill(0).set(data.cues || []);
      c.sound_play();
    };
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[out]]) {
    if (this.game >= 0) {
      const samples = new Int16Array(this.c.memory.buffer, this.c.sound_render(), out.length);
      for (let i = 0; i < out.length; i++) out[i] = samples[i] / 32768;
    }
    return true;
  }
});

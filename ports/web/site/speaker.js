// Sound. A browser allows it only after a gesture, and only on HTTPS or loopback.
import { tell } from './page.js';

export class Speaker {
  /** @param {ArrayBuffer} code the module's bytes, for the audio thread to compile */
  constructor(code) {
    this.code = code;
    this.muted = false;
    /** @type {AudioContext | undefined} */
    this.context = undefined;
    /** @type {AudioWorkletNode | undefined} */
    this.node = undefined;
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => this.wake(), true);
    document.addEventListener('visibilitychange', () => this.settle());
  }

  async wake() {
    if (!this.context) {
      const context = this.context = new AudioContext({ latencyHint: 'interactive' });
      if (!context.audioWorklet) return tell('There is no sound unless the page comes over HTTPS.');
      await context.audioWorklet.addModule('speaker-worklet.js');
      this.node = new AudioWorkletNode(context, 'synth', {
        numberOfInputs: 0, outputChannelCount: [1], processorOptions: this.code,
      });
      this.node.connect(context.destination);
    }
    return this.settle();
  }

  settle() {
    if (!this.context) return;
    if (this.muted || document.hidden) this.context.suspend();
    else this.context.resume();
  }

  /**
   * Call it on every tick: a tick without cues is what ends held sounds.
   * @param {number} game
   * @param {Uint8Array} [cues]
   */
  play(game, cues) {
    if (this.node && this.node.context.state === 'running') {
      this.node.port.postMessage({ game, cues: cues && cues.slice() });
    }
  }
}

// Shows a tape, with pause, seek, speed and camera.
import { element, tell } from './page.js';

const TICKS_PER_S = 60;
const SEEK_TICKS = 5 * TICKS_PER_S;
const SEEK_MS_PER_TICK = 12;

/** @param {number} ticks */
function asTime(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_S);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export class Viewer {
  /**
   * @param {import('./tape.js').Tape} tape
   * @param {import('./speaker.js').Speaker} speaker
   * @param {() => void} close
   */
  constructor(tape, speaker, close) {
    this.tape = tape;
    this.instance = tape.instance;
    this.speaker = speaker;
    /** The tick to be at, which has a fraction at slow speeds. */
    this.goal = 1;
    this.paused = false;
    this.view = 0;
    this.shown = '';
    this.warned = false;
    this.speed = element('speed', HTMLSelectElement);
    this.slider = element('place', HTMLInputElement);

    const camera = element('camera', HTMLElement);
    const views = this.instance.c.view_count();
    const nextView = () => { this.view = (this.view + 1) % views; };
    this.speed.value = '1';
    this.slider.max = String(tape.ticks);
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    camera.hidden = views < 2;
    camera.onclick = nextView;
    element('pause', HTMLElement).onclick = () => this.togglePause();
    element('close', HTMLElement).onclick = close;
    /** @type {Record<string, (() => void) | undefined>} */
    this.keys = {
      Space: () => this.togglePause(),
      ArrowLeft: () => this.goTo(this.goal - SEEK_TICKS),
      ArrowRight: () => this.goTo(this.goal + SEEK_TICKS),
      Comma: () => this.stepBy(-1),
      Period: () => this.stepBy(1),
      Home: () => this.goTo(1),
      KeyC: nextView,
      Escape: close,
    };
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const act = this.keys[event.code];
    const pressesControl = event.code === 'Space' && event.target !== document.body &&
      event.target !== this.slider;
    if (act && !pressesControl && !event.ctrlKey && !event.altKey && !event.metaKey) {
      event.preventDefault();
      act();
    }
  }

  /** @param {number} tick */
  goTo(tick) {
    this.goal = Math.max(1, Math.min(tick, this.tape.ticks));
  }

  /** @param {number} ticks */
  stepBy(ticks) {
    this.paused = true;
    this.goTo(this.goal + ticks);
  }

  togglePause() {
    this.paused = !this.paused;
    if (!this.paused && this.goal === this.tape.ticks) this.goTo(1);
  }

  tick() {
    const { tape } = this;
    const before = tape.tick;
    if (!this.paused && before === Math.floor(this.goal)) {
      this.goTo(this.goal + Number(this.speed.value));
    }
    tape.seek(Math.floor(this.goal), SEEK_MS_PER_TICK);
    const audible = !this.paused && this.speed.value === '1' && tape.tick === before + 1;
    this.speaker.play(tape.game, audible ? this.instance.cues() : undefined);
    if (tape.tick === tape.ticks) this.paused = true;
    if (tape.tick > tape.divergedTick && !this.warned) {
      this.warned = true;
      tell(`From tick ${tape.divergedTick} this is not what was recorded.`);
    }
    const showing = [tape.tick, this.view, this.paused].join();
    const changed = showing !== this.shown;
    this.shown = showing;
    return changed;
  }

  draw() {
    const { tape, instance } = this;
    instance.c.picture_draw(this.view);
    this.slider.valueAsNumber = this.goal;
    element('pause', HTMLElement).textContent = this.paused ? 'Play' : 'Pause';
    element('time', HTMLElement).textContent =
      `${asTime(tape.tick)}/${asTime(tape.ticks)} ${instance.text(instance.c.tape_chapter())}`;
  }
}

// A recording, with the game's state at one place in it.
import { Instance } from './module.js';

const MOST_MB = 256;
const MOST_SNAPSHOTS = 512;
const LEAST_SNAPSHOT_TICKS = 600;
const [ENDED, DIVERGED] = [1, 2]; // ag_replay_status
const OTHER_GAME = -1;
/** By ag_file_status. */
const CAUSES = ['', 'not an Afterglow recording', 'recorded by a newer Afterglow',
  'the recording is damaged', 'the recording ends before its first frame'];

/** Its message names the file and the cause. */
export class BadFile extends Error {}

export class Tape {
  /** @param {Instance} instance */
  constructor(instance) {
    this.instance = instance;
    this.game = instance.games().findIndex(({ name }) => name === instance.text(instance.c.tape_game()));
    this.ticks = instance.c.tape_ticks();
    /** The first tick whose checksum was wrong. */
    this.divergedTick = Infinity;
    this.snapshotTicks = Math.max(LEAST_SNAPSHOT_TICKS, Math.ceil(this.ticks / MOST_SNAPSHOTS));
    this.snapshots = [this.place().slice()];
  }

  /**
   * May throw a BadFile.
   * @param {WebAssembly.Module} module
   * @param {File} file
   */
  static async open(module, file) {
    if (file.size > MOST_MB << 20) {
      throw new BadFile(`${file.name}: larger than the limit of ${MOST_MB} MB`);
    }
    const instance = await Instance.of(module);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const status = instance.c.tape_open(instance.put(bytes), bytes.length);
    if (status === OTHER_GAME) {
      const game = instance.text(instance.c.tape_game());
      throw new BadFile(`${file.name}: a recording of "${game}", which is not on this page`);
    }
    if (status) throw new BadFile(`${file.name}: ${CAUSES[status]}`);
    return new Tape(instance);
  }

  /** How many ticks have been played. */
  get tick() {
    return this.instance.c.tape_tick();
  }

  place() {
    return this.instance.bytes(this.instance.c.tape_place(), this.instance.c.tape_place_bytes());
  }

  /** @returns {boolean} false at the end */
  step() {
    const status = this.instance.c.tape_step();
    if (status === DIVERGED) this.divergedTick = Math.min(this.divergedTick, this.tick - 1);
    if (this.tick === this.snapshots.length * this.snapshotTicks) {
      this.snapshots.push(this.place().slice());
    }
    return status !== ENDED;
  }

  /**
   * Moves toward a tick, from 1, and stops short when the time is up. The page stays alive while a
   * long recording is played through for the first time.
   * @param {number} tick
   * @param {number} mostMs
   */
  seek(tick, mostMs) {
    const nearest = Math.min(Math.floor((tick - 1) / this.snapshotTicks), this.snapshots.length - 1);
    if (tick < this.tick || nearest * this.snapshotTicks > this.tick) {
      this.place().set(this.snapshots[nearest]);
    }
    const untilMs = performance.now() + mostMs;
    while (this.tick < tick && this.step() && performance.now() < untilMs);
  }
}

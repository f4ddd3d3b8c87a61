// Starts the game that the address names, or lists them all, and moves between play and watching.
import { Devices } from './devices.js';
import { Live } from './live.js';
import { Instance } from './module.js';
import { element, tell } from './page.js';
import { fillShelf } from './shelf.js';
import { Speaker } from './speaker.js';
import { Stage } from './stage.js';
import { BadFile, Tape } from './tape.js';
import { Viewer } from './viewer.js';

class Site {
  /**
   * @param {ArrayBuffer} code
   * @param {WebAssembly.Module} module
   */
  constructor(code, module) {
    this.module = module;
    this.speaker = new Speaker(code);
    this.devices = new Devices();
    this.stage = new Stage();
    /** @type {Live | undefined} */
    this.live = undefined;
    this.wireControls();
    this.wireFiles();
  }

  /** @param {Live | Viewer | undefined} show the list of games if absent */
  present(show) {
    const playing = show instanceof Live;
    element('shelf', HTMLElement).hidden = show !== undefined;
    element('console', HTMLElement).hidden = show === undefined;
    element('deck', HTMLElement).hidden = playing;
    element('keys', HTMLElement).hidden = element('download', HTMLElement).hidden = !playing;
    this.devices.listening = playing;
    if (!playing) {
      this.devices.holdMouse(false);
      this.devices.interrupt();
    }
    this.stage.present(show);
  }

  /** @param {File} file */
  async watch(file) {
    const tape = await Tape.open(this.module, file);
    if (tape.instance.c.tape_is_cut_off()) {
      tell(`${file.name}: the recording is cut off; playing the ${tape.ticks} frames that are whole`);
    }
    this.present(new Viewer(tape, this.speaker, () => {
      this.speaker.play(tape.game);
      this.present(this.live);
    }));
  }

  /**
   * @param {import('./module.js').Game} game
   * @param {URLSearchParams} query
   * @param {boolean} hasShelf
   */
  async play(game, query, hasShelf) {
    const scene = game.scenes.indexOf((query.get('scene') || game.scenes[0]).toLowerCase());
    if (scene < 0) tell(`The scenes of ${game.name} are: ${game.scenes.join(', ')}`);
    const live = await Live.begin(this.module, {
      game,
      scene: Math.max(scene, 0),
      seed: Number(query.get('seed') || Date.now()),
      bot: query.has('bot'),
      devices: this.devices,
      speaker: this.speaker,
      quit: hasShelf ? () => location.assign('./') : undefined,
      openReplays: () => { this.watch(live.recording()); },
    });
    document.title = `Afterglow: ${game.name}`;
    element('home', HTMLElement).hidden = !hasShelf;
    this.present(this.live = live);
  }

  wireControls() {
    const mute = element('mute', HTMLElement);
    mute.onclick = () => {
      this.speaker.muted = !this.speaker.muted;
      this.speaker.settle();
      mute.setAttribute('aria-pressed', String(this.speaker.muted));
    };
    const fullScreen = element('full-screen', HTMLElement);
    fullScreen.hidden = !document.fullscreenEnabled;
    fullScreen.onclick = () => (document.fullscreenElement
      ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    // After a click, Space and Enter should still reach the game.
    addEventListener('click', ({ target, detail }) => {
      if (detail > 0 && target instanceof HTMLButtonElement) target.blur();
    });
    addEventListener('keydown', (event) => {
      if (this.stage.show instanceof Viewer) this.stage.show.takeKey(event);
    });
  }

  wireFiles() {
    const chooser = element('file', HTMLInputElement);
    /** @param {FileList | null} files */
    const watchFirst = (files) => {
      if (files && files.length > 0) this.watch(files[0]);
    };
    for (const button of document.querySelectorAll('.open')) {
      button.addEventListener('click', () => chooser.click());
    }
    chooser.onchange = () => {
      watchFirst(chooser.files);
      chooser.value = '';
    };
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      watchFirst(event.dataTransfer && event.dataTransfer.files);
    });
    const link = document.createElement('a');
    element('download', HTMLElement).onclick = () => {
      if (!this.live) return;
      const file = this.live.recording();
      URL.revokeObjectURL(link.href);
      Object.assign(link, { href: URL.createObjectURL(file), download: file.name }).click();
    };
  }
}

async function start() {
  const response = await fetch('afterglow.wasm');
  if (!response.ok) throw new Error(`afterglow.wasm: the server answered ${response.status}`);
  const code = await response.arrayBuffer();
  const module = await WebAssembly.compile(code);
  const games = (await Instance.of(module)).games();
  const site = new Site(code, module);
  const query = new URLSearchParams(location.search);
  const asked = (query.get('game') || '').toLowerCase();
  const game = games.length === 1 ? games[0] : games.find(({ name }) => name === asked);
  element('loading', HTMLElement).hidden = true;
  if (game) {
    await site.play(game, query, games.length > 1);
  } else {
    fillShelf(module, games);
    if (asked) tell(`"${asked}" is not one of the games.`);
  }
  return site;
}

addEventListener('error', ({ message }) => tell(message));
addEventListener('unhandledrejection', (event) => {
  tell(event.reason.message);
  if (event.reason instanceof BadFile) event.preventDefault(); // which is no fault of the page's
});

/** For the tests, and for a curious player's console. */
export const started = start();

// The list of games, each playing itself. Variants, which have a hyphen, are left out.
import { Instance } from './module.js';
import { element } from './page.js';

const HEAD_START_TICKS = 50;

/**
 * @param {WebAssembly.Module} module
 * @param {import('./module.js').Game} game
 * @param {HTMLCanvasElement} canvas
 */
async function preview(module, game, canvas) {
  const instance = await Instance.of(module);
  const { c } = instance;
  const moves = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  let lastMs = performance.now();
  /** @param {number} ticks */
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) c.live_tick();
    c.picture_draw(0);
    instance.paint(canvas);
  };
  /** @param {number} nowMs */
  const frame = (nowMs) => {
    const due = c.ticks_due(Math.max(0, Math.min(nowMs - lastMs, 1000)) * 1000);
    if (due > 0 && canvas.offsetParent) play(due);
    lastMs = nowMs;
    requestAnimationFrame(frame);
  };
  c.live_start(game.index, c.game_showcase(game.index), Date.now(), true, false, 0, 0);
  c.picture_fit(c.picture_usual_width(), c.picture_usual_width());
  play(HEAD_START_TICKS);
  if (moves) requestAnimationFrame(frame);
}

/**
 * @param {WebAssembly.Module} module
 * @param {import('./module.js').Game[]} games
 */
export function fillShelf(module, games) {
  for (const game of games.filter(({ name }) => !name.includes('-'))) {
    const canvas = document.createElement('canvas');
    const name = Object.assign(document.createElement('h2'), { textContent: game.name });
    const link = document.createElement('a');
    link.href = `?game=${encodeURIComponent(game.name)}`;
    link.append(canvas, name, game.summary);
    element('games', HTMLElement).appendChild(document.createElement('li')).append(link);
    preview(module, game, canvas);
  }
}

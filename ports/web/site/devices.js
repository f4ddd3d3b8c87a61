// Turns events from keys, mouse, touch screen, controllers and tilt into an ag_input a tick.
import { USB_KEYS } from './keys.js';
import { element } from './page.js';

// These numbers are afterglow/input.h's.
const [KEYS, MOUSE, PAD, TOUCH, BOARD] = [0, 1, 2, 3, 4];
const [MAX_TOUCHES, MAX_PADS] = [4, 2];
/** By a MouseEvent's button. */
const MOUSE_BITS = [1, 2, 4, 8, 8];
/** By the standard gamepad's button. */
const PAD_BITS = [1, 2, 4, 8, 32, 64, 128, 256, 0, 16, 0, 0, 512, 1024, 2048, 4096];

const MOUSE_COUNTS_PER_PICTURE = 800;
const WHEEL_PX_PER_NOTCH = 100;
const PAD_WAKES_AT = 0.4;
const GRAVITY = 9.80665;

/** Buttons that stay down for one tick, however short the press. */
class Latch {
  constructor() {
    /** @type {Set<number>} */
    this.held = new Set();
    /** @type {Set<number>} */
    this.pressed = new Set();
  }

  /** @param {number} button */
  press(button) {
    this.held.add(button);
    this.pressed.add(button);
  }

  take() {
    const down = [...this.held, ...this.pressed];
    this.pressed.clear();
    return down;
  }

  takeBits() {
    return this.take().reduce((bits, bit) => bits | bit, 0);
  }
}

/** @param {Event} event */
function isOnControl({ target }) {
  return target instanceof Element && target.closest('nav, #keys') !== null;
}

export class Devices {
  constructor() {
    this.canvas = element('picture', HTMLCanvasElement);
    this.keyBank = element('keys', HTMLElement);
    /** While it is false, events are the browser's. */
    this.listening = false;
    this.wantsMouse = false;
    this.interrupted = false;
    this.device = matchMedia('(pointer: coarse)').matches ? BOARD : KEYS;
    this.keys = new Latch();
    this.boardKeys = new Latch();
    this.mouseButtons = new Latch();
    this.touches = new Latch();
    /** @type {number[]} */
    this.typed = [];
    this.mouse = { at: [0, 0], travel: [0, 0], wheel: 0 };
    this.fingers = Array.from({ length: MAX_TOUCHES }, () => ({ id: NaN, at: [0, 0] }));
    this.padInUse = -1;
    /** @type {number[] | undefined} */
    this.tilt = undefined;

    this.listenToKeys();
    this.listenToMouse();
    this.listenToFingers();
    this.on('devicemotion', (event) => this.takeTilt(event));
    this.on('blur', () => this.interrupt());
    document.addEventListener('visibilitychange', () => this.interrupt());
    addEventListener('gamepaddisconnected', ({ gamepad }) => {
      if (this.device === PAD && gamepad.index === this.padInUse) this.interrupt();
    });
  }

  /**
   * @template {keyof WindowEventMap} K
   * @param {K} type
   * @param {(event: WindowEventMap[K]) => void} take
   */
  on(type, take) {
    addEventListener(type, (event) => this.listening && take(event), { passive: false });
  }

  /** Releases everything, since the page may never hear of it. */
  interrupt() {
    this.interrupted = true;
    for (const latch of [this.keys, this.boardKeys, this.mouseButtons, this.touches]) {
      latch.held.clear();
    }
  }

  /**
   * In shares of the picture's width.
   * @param {MouseEvent} event
   */
  placeOf({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / width];
  }

  listenToKeys() {
    this.on('keydown', (event) => {
      const key = USB_KEYS.get(event.code);
      const movesFocus = event.code === 'Tab' && !this.wantsMouse;
      if (!key || event.metaKey || movesFocus || isOnControl(event)) return;
      if (this.wantsMouse || !(event.ctrlKey || event.altKey)) event.preventDefault();
      if (/^[ -~]$/.test(event.key)) this.typed.push(event.key.charCodeAt(0));
      if (!event.repeat) this.keys.press(key);
      this.device = KEYS;
    });
    this.on('keyup', ({ code }) => this.keys.held.delete(USB_KEYS.get(code) || 0));
  }

  listenToMouse() {
    const { mouse } = this;
    this.on('pointermove', (event) => {
      if (event.pointerType !== 'mouse') return;
      if (!document.pointerLockElement) mouse.at = this.placeOf(event);
      mouse.travel[0] += event.movementX / MOUSE_COUNTS_PER_PICTURE;
      mouse.travel[1] += event.movementY / MOUSE_COUNTS_PER_PICTURE;
      // A nudge of the desk should not change the hints.
      if (Math.abs(event.movementX) + Math.abs(event.movementY) > 2) this.device = MOUSE;
    });
    // Pointer events leave out a second button that goes down while the first is held.
    this.on('mousedown', (event) => {
      if (isOnControl(event)) return;
      if (event.button !== 0) event.preventDefault();
      if (!document.pointerLockElement) mouse.at = this.placeOf(event);
      this.mouseButtons.press(MOUSE_BITS[event.button]);
      this.device = MOUSE;
      if (this.wantsMouse) this.lockMouse();
    });
    this.on('mouseup', (event) => {
      if (this.mouseButtons.held.delete(MOUSE_BITS[event.button])) event.preventDefault();
    });
    this.on('contextmenu', (event) => event.preventDefault());
    this.on('wheel', (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      mouse.wheel -= Math.max(-1, Math.min(event.deltaY / WHEEL_PX_PER_NOTCH, 1));
    });
    // Escape goes to the browser while the mouse is locked, and the game should pause.
    document.addEventListener('pointerlockchange', () => {
      if (this.wantsMouse && !document.pointerLockElement) this.interrupt();
    });
  }

  lockMouse() {
    // The browser may refuse. The mouse steers all the same, and the next click asks again.
    if (!document.pointerLockElement && this.canvas.requestPointerLock) {
      Promise.resolve(this.canvas.requestPointerLock()).catch(() => {});
    }
  }

  /** @param {boolean} wanted */
  holdMouse(wanted) {
    if (wanted === this.wantsMouse) return;
    this.wantsMouse = wanted;
    if (wanted && (this.device === KEYS || this.device === MOUSE)) this.lockMouse();
    if (!wanted && document.pointerLockElement) document.exitPointerLock();
  }

  listenToFingers() {
    const { fingers, touches } = this;
    /** @type {(event: PointerEvent) => number} */
    const slotOf = ({ pointerId }) =>
      fingers.findIndex(({ id }, slot) => id === pointerId && touches.held.has(slot));
    this.on('pointerdown', (event) => {
      const slot = fingers.findIndex((_, i) => !touches.held.has(i) && !touches.pressed.has(i));
      if (event.pointerType === 'mouse' || isOnControl(event) || slot < 0) return;
      event.preventDefault(); // or the browser would make a mouse click of it too
      fingers[slot] = { id: event.pointerId, at: this.placeOf(event) };
      touches.press(slot);
      this.device = this.keyBank.offsetParent ? BOARD : TOUCH;
    });
    this.on('pointermove', (event) => {
      if (slotOf(event) >= 0) fingers[slotOf(event)].at = this.placeOf(event);
    });
    this.on('pointerup', (event) => touches.held.delete(slotOf(event)));
    this.on('pointercancel', (event) => touches.held.delete(slotOf(event)));

    for (const button of this.keyBank.querySelectorAll('button')) {
      const bit = Number(button.dataset.key);
      button.onpointerdown = (event) => {
        event.preventDefault();
        button.setPointerCapture(event.pointerId);
        button.classList.add('down');
        this.boardKeys.press(bit);
        this.device = BOARD;
      };
      button.addEventListener('lostpointercapture', () => {
        button.classList.remove('down');
        this.boardKeys.held.delete(bit);
      });
    }
  }

  /**
   * The event gives the push against gravity, with y up, for the device held upright.
   * @param {DeviceMotionEvent} event
   */
  takeTilt({ accelerationIncludingGravity: push }) {
    if (!push || push.x === null || push.y === null) return;
    const turn = screen.orientation.angle * Math.PI / 180;
    const [cos, sin] = [Math.cos(turn) / GRAVITY, Math.sin(turn) / GRAVITY];
    this.tilt = [push.y * sin - push.x * cos, push.x * sin + push.y * cos];
  }

  /**
   * A game of one follows the controller that was used last, and a game of two the first two.
   * @param {import('./module.js').Exports} c
   */
  feedPads(c) {
    let seat = 0;
    for (const pad of navigator.getGamepads ? navigator.getGamepads() : []) {
      if (!pad || pad.mapping !== 'standard') continue;
      const bits = PAD_BITS.reduce((sum, bit, i) => (pad.buttons[i]?.pressed ? sum | bit : sum), 0);
      if (bits || pad.axes.some((axis) => Math.abs(axis) > PAD_WAKES_AT)) {
        this.padInUse = pad.index;
        this.device = PAD;
      }
      if (pad.index === this.padInUse) c.input_pad(bits, ...pad.axes);
      if (seat < MAX_PADS) c.input_seat(seat++, bits, ...pad.axes);
    }
  }

  /**
   * Describes the next tick's input to the module.
   * @param {import('./module.js').Exports} c
   */
  feed(c) {
    const { mouse } = this;
    const notches = Math.trunc(mouse.wheel);
    const down = this.touches.take();
    this.keys.take().forEach((key) => c.input_key(key));
    this.fingers.forEach(({ at }, slot) => c.input_touch(slot, down.includes(slot), ...at));
    c.input_mouse(this.mouseButtons.takeBits(), ...mouse.at, ...mouse.travel, notches);
    this.feedPads(c);
    if (this.tilt) c.input_tilt(...this.tilt);
    c.input_rest(this.device, this.boardKeys.takeBits(), this.typed.shift() || 0, this.interrupted);
    mouse.travel = [0, 0];
    mouse.wheel -= notches;
    this.interrupted = false;
  }
}

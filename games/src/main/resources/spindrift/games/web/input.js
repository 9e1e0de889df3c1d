// Gives the script's keys, mouse buttons and pointer moves to the page.
/* global mainCanvas, pagePointAt, reportFault */
/* exported deliver */

/** The key and the legacy keyCode of each code that is not a letter, a digit or a function key. */
const KEYS = new Map(/** @type {[string, [string, number]][]} */ (Object.entries({
  Backspace: ['Backspace', 8], Tab: ['Tab', 9], Enter: ['Enter', 13], NumpadEnter: ['Enter', 13],
  ShiftLeft: ['Shift', 16], ShiftRight: ['Shift', 16], ControlLeft: ['Control', 17], ControlRight: ['Control', 17],
  AltLeft: ['Alt', 18], AltRight: ['Alt', 18], Escape: ['Escape', 27], Space: [' ', 32], PageUp: ['PageUp', 33],
  PageDown: ['PageDown', 34], End: ['End', 35], Home: ['Home', 36], ArrowLeft: ['ArrowLeft', 37],
  ArrowUp: ['ArrowUp', 38], ArrowRight: ['ArrowRight', 39], ArrowDown: ['ArrowDown', 40], Delete: ['Delete', 46],
  Semicolon: [';', 186], Equal: ['=', 187], Comma: [',', 188], Minus: ['-', 189], Period: ['.', 190], Slash: ['/', 191],
  Backquote: ['`', 192], BracketLeft: ['[', 219], Backslash: ['\\', 220], BracketRight: [']', 221], Quote: ['\'', 222],
})));
/** In the order of MouseEvent.button, with each one's bit in MouseEvent.buttons. */
const BUTTONS = new Map([['MouseLeft', 1], ['MouseMiddle', 4], ['MouseRight', 2]]);

/** @type {Set<string>} */
const held = new Set();
let pointerAt = { x: 0.5, y: 0.5 };
/** @type {Element | null} */
let pointerLock = null;

/** @param {Element | null} element */
function lockPointer(element) {
  pointerLock = element;
  setTimeout(() => document.dispatchEvent(new Event('pointerlockchange')));
  return Promise.resolve();
}

Element.prototype.requestPointerLock = function () {
  return lockPointer(this);
};
Document.prototype.exitPointerLock = () => lockPointer(null);
Object.defineProperty(Document.prototype, 'pointerLockElement', { get: () => pointerLock });
// The browser refuses these without a real pointer or gesture.
Object.assign(Element.prototype, {
  setPointerCapture() {},
  releasePointerCapture() {},
  requestFullscreen: () => Promise.resolve(),
});

function commonFields() {
  const isHeld = (/** @type {string} */ key) => held.has(`${key}Left`) || held.has(`${key}Right`);
  return {
    bubbles: true, cancelable: true, composed: true, view: window,
    shiftKey: isHeld('Shift'), ctrlKey: isHeld('Control'), altKey: isHeld('Alt'),
  };
}

/** Returns a code's key and keyCode on a US keyboard. @param {string} code @returns {[string, number]} */
function keyOf(code) {
  const [, kind, rest] = code.match(/^(Key|Digit|Numpad|F)(\w|\d\d)$/) ?? [];
  if (kind === 'F') {
    return [code, 111 + Number(rest)];
  }
  if (kind) {
    return [commonFields().shiftKey ? rest : rest.toLowerCase(), rest.charCodeAt(0) + (kind === 'Numpad' ? 48 : 0)];
  }
  return KEYS.get(code) ?? [code, 0];
}

/** @param {string} code @param {boolean} down */
function sendKey(code, down) {
  const [key, keyCode] = keyOf(code);
  const focused = document.activeElement === document.body ? null : document.activeElement;
  const target = focused ?? mainCanvas() ?? document.body;
  for (const type of down ? ['keydown', ...(key.length === 1 ? ['keypress'] : [])] : ['keyup']) {
    target.dispatchEvent(new KeyboardEvent(type, { ...commonFields(), code, key, keyCode, which: keyCode }));
  }
}

/** @param {string[]} types @param {MouseEventInit} fields */
function sendPointer(types, fields) {
  const point = pagePointAt(pointerAt.x, pointerAt.y);
  const buttons = [...BUTTONS].reduce((sum, [name, bit]) => sum + (held.has(name) ? bit : 0), 0);
  const target = pointerLock ?? document.elementFromPoint(point.clientX, point.clientY) ?? document.body;
  const all = { ...commonFields(), ...point, ...fields, buttons, pointerId: 1, pointerType: 'mouse', isPrimary: true };
  types.forEach((type) => target.dispatchEvent(new (type.startsWith('mouse') ? MouseEvent : PointerEvent)(type, all)));
}

/** @param {GameEvent} event */
function deliver({ type, name, x, y }) {
  if (type === 'call') {
    try {
      (0, eval)(name);
    } catch (error) {
      reportFault(`The call '${name}' threw ${error instanceof Error ? error.stack : error}`);
    }
  } else if (type === 'pointer') {
    const [from, to] = [pagePointAt(pointerAt.x, pointerAt.y), pagePointAt(x, y)];
    pointerAt = { x, y };
    const movement = { movementX: to.clientX - from.clientX, movementY: to.clientY - from.clientY };
    sendPointer(['pointermove', 'mousemove'], movement);
  } else {
    const down = type === 'press';
    const button = [...BUTTONS.keys()].indexOf(name);
    held[down ? 'add' : 'delete'](name);
    if (button < 0) {
      sendKey(name, down);
    } else {
      const click = button ? 'auxclick' : 'click';
      sendPointer(down ? ['pointerdown', 'mousedown'] : ['pointerup', 'mouseup', click], { button });
    }
  }
}

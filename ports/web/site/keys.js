// The browser's names for places on a keyboard, and USB's numbers for them.

/** @type {(prefix: string, endings: string) => string[]} */
const each = (prefix, endings) => endings.split(' ').map((ending) => prefix + ending);

const FROM_4 = [
  ...each('Key', 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z'),
  ...each('Digit', '1 2 3 4 5 6 7 8 9 0'),
  ...each('', 'Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash'),
  ...each('', 'IntlHash Semicolon Quote Backquote Comma Period Slash CapsLock'),
];
const FROM_73 = [
  ...each('', 'Insert Home PageUp Delete End PageDown'),
  ...each('Arrow', 'Right Left Down Up'),
  'NumLock',
  ...each('Numpad', 'Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal'),
  'IntlBackslash',
];
const FROM_224 = each('', 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight');

/** @type {(first: number, codes: string[]) => [string, number][]} */
const numbered = (first, codes) => codes.map((code, index) => [code, first + index]);

/** The function keys are left to the browser. */
export const USB_KEYS =
  new Map([...numbered(4, FROM_4), ...numbered(73, FROM_73), ...numbered(224, FROM_224)]);

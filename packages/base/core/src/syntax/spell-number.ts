/** What a syntax allows in a number. */
export interface NumberStyle {
  /** Never write an exponent, however long the result. */
  plain?: boolean;
}

const SPELLING = /^([+-]?)(\d*)(?:\.(\d*))?(?:([eE])([+-]?)(\d+))?$/;

/** The shortest exact digits of a number, with the decimal point moved left by `shift`. */
function digitsOf(magnitude: number, shift: number): [whole: string, fraction: string] {
  const [mantissa = '', exponent] = magnitude.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const point = magnitude === 0 ? 1 : Number(exponent) + 1 - shift;
  return point <= 0
    ? ['0', '0'.repeat(-point) + digits]
    : [digits.slice(0, point).padEnd(point, '0'), digits.slice(point)];
}

/** A plus sign is written only if the old number had one. */
function signOf(isNegative: boolean, oldSign: string | undefined): string {
  if (isNegative) return '-';
  return oldSign === '+' ? '+' : '';
}

/**
 * Writes a finite number exactly, in the style of the text `like`. It keeps at least its decimals (`1.50`), and its bare
 * point (`.5`), plus sign, zero padding (`0600`) or exponent (`5e+6`).
 */
export function spellNumber(value: number, like = '', { plain = false }: NumberStyle = {}): string {
  const shortest = String(value);
  if (like === '' && !shortest.includes('e')) return shortest;
  const [, oldSign, oldWhole = '', oldFraction, e, exponentSign = '', oldExponent = ''] = SPELLING.exec(like) ?? [];
  const magnitude = Math.abs(value);
  const isExtreme = !plain && magnitude !== 0 && (magnitude >= 1e21 || magnitude < 1e-9);
  const isScientific = (e !== undefined && magnitude !== 0) || isExtreme;
  const natural = Number(magnitude.toExponential().split('e')[1]);
  const written = Number(exponentSign + oldExponent);
  // The old exponent stays while the number is of the same size, so that `25e3` becomes `26e3`. Zero has no size.
  const sameSize =
    e !== undefined && Number(like) !== 0 && Number(Number(like).toExponential().split('e')[1]) === natural;
  const preferred = sameSize ? written : natural;
  const exponent = isScientific ? preferred : 0;

  let [whole, fraction] = digitsOf(magnitude, exponent);
  fraction = fraction.padEnd(oldFraction?.length ?? 0, '0');
  if (/^0\d/.test(oldWhole)) whole = whole.padStart(oldWhole.length, '0');
  if (whole === '0' && oldWhole === '' && oldFraction && fraction) whole = '';
  const sign = signOf(value < 0 || (Object.is(value, -0) && oldSign === '-'), oldSign);
  const number = sign + whole + (fraction || oldFraction === '' ? `.${fraction}` : '');
  if (!isScientific) return number;
  const width = oldExponent.startsWith('0') ? oldExponent.length : 1;
  const exponentDigits = String(Math.abs(exponent)).padStart(width, '0');
  return `${number}${e ?? 'e'}${signOf(exponent < 0, exponentSign)}${exponentDigits}`;
}

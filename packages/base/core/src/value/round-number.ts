/** A double holds this many decimal digits exactly. */
const EXACT_DIGITS = 15;
/** What is left when the noise of a few steps of arithmetic is cut off. A game's 32-bit float holds 7. */
const TRUSTED_DIGITS = 12;
/** A large old number, which may be a mark for "no limit", never costs a new one these decimals. */
const KEPT_DECIMALS = 6;

function partsOf(number: number): { mantissa: string; exponent: number } {
  const [mantissa = '', exponent] = Math.abs(number).toExponential().split('e');
  return { mantissa, exponent: Number(exponent) };
}

/** How many decimals the shortest spelling of a finite number has. */
export function decimalsOf(number: number): number {
  const { mantissa, exponent } = partsOf(number);
  return Math.max(0, (mantissa.split('.')[1]?.length ?? 0) - exponent);
}

/** Rounds as one would on paper, with a half going away from zero: 1.005 to two decimals is 1.01. */
export function roundNumber(number: number, decimals: number): number {
  if (!Number.isFinite(number) || Number.isSafeInteger(number)) return number + 0;
  const exact = Number(number.toPrecision(EXACT_DIGITS));
  if (!Number.isFinite(exact)) return number;
  if (decimalsOf(exact) <= decimals) return exact;
  // Moving the point in the spelling is exact, and multiplying is not.
  const { mantissa, exponent } = partsOf(exact);
  const whole = Math.round(Number(`${mantissa}e${exponent + decimals}`));
  return Math.sign(exact) * Number(`${whole}e-${decimals}`) + 0;
}

/**
 * A computed number without the noise of binary arithmetic. Subtracting leaves noise of the size of what was
 * subtracted from, as in `100.1 - 100`, so the number that it replaces says where the noise starts too.
 */
export function withoutNoise(number: number, old = 0): number {
  if (!Number.isFinite(number)) return number;
  const { mantissa, exponent } = partsOf(number);
  if (mantissa.replace('.', '').length <= TRUSTED_DIGITS) return number;
  const ownDecimals = Math.max(0, TRUSTED_DIGITS - 1 - exponent);
  if (old === 0 || !Number.isFinite(old)) return roundNumber(number, ownDecimals);
  const oldDecimals = Math.max(KEPT_DECIMALS, TRUSTED_DIGITS + 1 - partsOf(old).exponent);
  return roundNumber(number, Math.min(ownDecimals, oldDecimals));
}

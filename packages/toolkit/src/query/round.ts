import { roundNumber } from '@fl/core/internal';
import { UsageError } from '../errors';

/** A number holds no more digits. */
const MOST_DECIMALS = 15;

export function isDecimals(decimals: number): boolean {
  return Number.isInteger(decimals) && Math.abs(decimals) <= MOST_DECIMALS;
}

/** Throws a `UsageError` unless the `round` option is absent or usable. */
export function checkDecimals(decimals: number | undefined): void {
  if (decimals === undefined || isDecimals(decimals)) return;
  throw new UsageError(
    `--round takes a number of decimals from -${MOST_DECIMALS} to ${MOST_DECIMALS}, not ${decimals}. For whole hundreds, write --round=-2.`,
  );
}

/** Rounds to some decimals, or for a negative number of them to tens, hundreds and so on. */
export function roundTo(number: number, decimals: number): number {
  if (decimals >= 0) return roundNumber(number, decimals);
  const unit = 10 ** -decimals;
  return roundNumber(number / unit, 0) * unit;
}

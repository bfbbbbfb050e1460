import { show } from '@fl/core/format';
/** Who holds a pixel. `side` is an index into the campaign's `sides`, and `strength` runs from 1 to 127. */
export type Control =
  { state: 'unclaimed' } | { state: 'contested' } | { state: 'held'; side: 0 | 1; strength: number };

export const FULL_STRENGTH = 127;
const UNCLAIMED = 0;
const CONTESTED = 255;

/** What a grey value from 0 to 255 means. */
export function controlOf(grey: number): Control {
  if (!Number.isInteger(grey) || grey < UNCLAIMED || grey > CONTESTED) {
    throw new RangeError(`A pixel must be a whole number from 0 to 255, not ${show(grey)}.`);
  }
  if (grey === UNCLAIMED) return { state: 'unclaimed' };
  if (grey === CONTESTED) return { state: 'contested' };
  const side = grey > FULL_STRENGTH ? 1 : 0;
  return { state: 'held', side, strength: grey - side * FULL_STRENGTH };
}

/** The grey value that stands for a control. */
export function greyOf(control: Control): number {
  if (control.state === 'unclaimed') return UNCLAIMED;
  if (control.state === 'contested') return CONTESTED;
  const { side, strength } = control;
  if (side !== 0 && side !== 1) throw new RangeError(`A side must be 0 or 1, not ${show(side)}.`);
  if (!Number.isInteger(strength) || strength < 1 || strength > FULL_STRENGTH) {
    throw new RangeError(`A strength must be a whole number from 1 to ${FULL_STRENGTH}, not ${show(strength)}.`);
  }
  return side * FULL_STRENGTH + strength;
}

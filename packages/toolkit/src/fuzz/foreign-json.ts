import { fromJson } from '@fl/core';

/** A string, which is skipped, or what `JSON.parse` would refuse or round. */
const SPECIAL = /"(?:[^"\\]|\\.)*"|(?<![\w.+-])(?:(-?Infinity|NaN)|(-?\d{16,}))(?![\w.])/g;

/**
 * Reads JSON as other languages write it: with `NaN` and `Infinity`, and with integers of any size. fl's own tags, such
 * as `$date`, are read too. Throws for anything else.
 */
export function parseForeignJson(text: string): unknown {
  const tagged = text.replace(/^\ufeff/, '').replace(SPECIAL, (whole, special?: string, digits?: string) => {
    if (special) return `{"$number":"${special}"}`;
    return digits && !Number.isSafeInteger(Number(digits)) ? `{"$bigint":"${digits}"}` : whole;
  });
  return fromJson(JSON.parse(tagged));
}

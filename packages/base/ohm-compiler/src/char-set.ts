/** UTF-16 code units as sorted, disjoint, inclusive ranges. */
export type CharSet = readonly (readonly [from: number, to: number])[];

const LAST_CODE_UNIT = 0xffff;

export const EVERY_CHAR: CharSet = [[0, LAST_CODE_UNIT]];

export const NON_ASCII: CharSet = [[0x80, LAST_CODE_UNIT]];

export function union(...sets: CharSet[]): CharSet {
  const merged: [number, number][] = [];
  for (const [from, to] of sets.flat().sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

export function complement(set: CharSet): CharSet {
  const gaps: [number, number][] = [];
  let next = 0;
  for (const [from, to] of set) {
    if (from > next) gaps.push([next, from - 1]);
    next = to + 1;
  }
  if (next <= LAST_CODE_UNIT) gaps.push([next, LAST_CODE_UNIT]);
  return gaps;
}

export function without(set: CharSet, excluded: CharSet): CharSet {
  return complement(union(complement(set), excluded));
}

/** Only `any` can bring surrogates into a set, and it consumes a whole pair. */
export function hasSurrogates(set: CharSet): boolean {
  return set.some(([from, to]) => from <= 0xdfff && to >= 0xd800);
}

export function asciiMatching(pattern: RegExp): CharSet {
  const codes = Array.from({ length: 0x80 }, (_, code) => code);
  return union(codes.filter((code) => pattern.test(String.fromCharCode(code))).map((code) => [code, code]));
}

let byUpperCase: Map<string, [number, number][]> | undefined;

/** Every code unit that ohm-js takes for `char` when it ignores case: `s` also matches `S` and `ſ`. */
export function anyCase(char: string): CharSet {
  if (!byUpperCase) {
    byUpperCase = new Map();
    for (let code = 0; code <= LAST_CODE_UNIT; code++) {
      const upper = String.fromCharCode(code).toUpperCase();
      byUpperCase.set(upper, [...(byUpperCase.get(upper) ?? []), [code, code]]);
    }
  }
  return union(byUpperCase.get(char.toUpperCase()) ?? []);
}

const GAMMA = 0x9e3779b97f4a7c15n;
const FNV_BASIS = 14695981039346656037n;
const FNV_PRIME = 1099511628211n;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);

/** Whether text is a 64-bit number in decimal. */
export function isSeed(text: string): boolean {
  return /^\d{1,20}$/.test(text) && wrap(BigInt(text)) === BigInt(text);
}

/** The seed that the game gives a campaign: the 64-bit FNV-1a hash of its name. */
export function seedOf(name: string): bigint {
  return new TextEncoder().encode(name).reduce((hash, byte) => wrap((hash ^ BigInt(byte)) * FNV_PRIME), FNV_BASIS);
}

/** The generator's first state. The game does not start it at 0. */
export function stateFrom(seed: bigint): bigint {
  return wrap(seed) || GAMMA;
}

/** One step of SplitMix64, of which the game keeps the high 32 bits. */
export function draw(before: bigint): { state: bigint; value: number } {
  const state = wrap(before + GAMMA);
  const once = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
  const twice = wrap((once ^ (once >> 27n)) * 0x94d049bb133111ebn);
  return { state, value: Number((twice ^ (twice >> 31n)) >> 32n) };
}

/** The state before the last draw. */
export function undraw(state: bigint): bigint {
  return wrap(state - GAMMA);
}

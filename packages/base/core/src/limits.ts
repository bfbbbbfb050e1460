/** How much input is accepted before the answer is a diagnostic. */
export interface Limits {
  /** Bytes in one text file. */
  textBytes: number;
  /** Levels of lists, tables and blocks: at most 500. */
  nesting: number;
  /** Bytes in one decompressed archive entry, image or `.blend`. */
  inflatedBytes: number;
  /** Nodes that YAML aliases may expand to. */
  aliasNodes: number;
  /** Diagnostics kept for one file. */
  diagnostics: number;
}

/** The limits that apply unless `limits` says otherwise. */
export const DEFAULT_LIMITS: Readonly<Limits> = Object.freeze({
  textBytes: 128 * 2 ** 20,
  nesting: 200,
  inflatedBytes: 2 ** 30,
  aliasNodes: 1_000_000,
  diagnostics: 1000,
});

/** Readers, rules and writers all recurse, and this is well within what the call stack holds for each of them. */
const DEEPEST_NESTING = 500;

/** The defaults with a user's changes. */
export function limitsWith(changes: Partial<Limits> | undefined): Limits {
  if (!changes) return DEFAULT_LIMITS;
  const limits = { ...DEFAULT_LIMITS, ...changes };
  return { ...limits, nesting: Math.min(limits.nesting, DEEPEST_NESTING) };
}

/** Names a limit and says how to raise it: the hint of every `limit/exceeded` diagnostic. */
export function limitHint(name: keyof Limits, limits: Limits): string {
  if (name === 'nesting' && limits.nesting >= DEEPEST_NESTING)
    return `The nesting limit is ${DEEPEST_NESTING}, and cannot be raised further. Reduce the nesting in the file.`;
  return `The ${name} limit is ${limits[name]}. Raise it with --limit ${name}=N, or the option { limits: { ${name}: N } }.`;
}

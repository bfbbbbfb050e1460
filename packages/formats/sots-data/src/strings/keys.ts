import { foldCase } from '@fl/core/format';

/** The keys that the game makes from the name of a tech or the stem of a section. */
export const DERIVED_KEYS = {
  tech: { name: 'TECHNAME_', description: 'TECHDESC_' },
  section: { name: 'SECTIONNAME_', description: 'SECTIONDESC_' },
} as const;

const DERIVED_KEY = /^(?:(TECH)|SECTION)(?:NAME|DESC)_(?=.)/i;

/** Keys are the same when this makes them equal. */
export function foldKey(key: string): string {
  return foldCase(key.trim());
}

/** What a key is derived from, and where in the key that name starts. */
export function ownerOf(key: string): { kind: keyof typeof DERIVED_KEYS; start: number } | undefined {
  const match = DERIVED_KEY.exec(key);
  return match ? { kind: match[1] ? 'tech' : 'section', start: match[0].length } : undefined;
}

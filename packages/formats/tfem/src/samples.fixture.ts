import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { samples } from '../../../../test-corpus.fixture';

export const QUARRY = readFileSync(join(samples, 'force-engine/quarry.tfem'), 'utf8');

export const codesOf = ({ diagnostics }) => diagnostics.map(({ severity, code }) => `${severity} ${code}`);

/** The text with the first occurrence of a part replaced. Fails when there is none. */
export function replaced(text, part, replacement) {
  const result = text.replace(part, replacement);
  if (result === text) throw new Error(`The sample has no ${part}.`);
  return result;
}

/** Applies the safe fixes. */
export const fixed = (document) =>
  document.apply(document.diagnostics.flatMap(({ fix }) => (fix?.safe ? fix.edits : [])));

/** The same for a map that is still being built, and so may not have its player. */
export const problemsOf = (document) => codesOf(document).filter((code) => code !== 'warning tfem/no-player');

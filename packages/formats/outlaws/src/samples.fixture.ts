import { readFileSync } from 'node:fs';
import { openArchive } from '@fl/archive';
import { samples } from '../../../../test-corpus.fixture';

export const LVT = readFileSync(`${samples}/outlaws/RANCH.LVT`, 'latin1');
export const OBT = readFileSync(`${samples}/outlaws/RANCH.OBT`, 'latin1');
export const LAB = readFileSync(`${samples}/outlaws/ranch.lab`);
export const LVB = Buffer.from(await openArchive(LAB).read('RANCH.LVB'));

/** A text with some replacements, each of which must apply. */
export function replaced(text, ...pairs) {
  return pairs.reduce((result, [from, to]) => {
    if (result.search(from instanceof RegExp ? from : from.replace(/\W/g, '\\$&')) < 0) throw new Error(`No ${from}`);
    return result.replace(from, to);
  }, text);
}

export const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

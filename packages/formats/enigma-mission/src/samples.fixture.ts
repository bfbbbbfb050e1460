import { readFileSync } from 'node:fs';
import { samples } from '../../../../test-corpus.fixture';
import { parse } from './index';

export const MISSIONS = ['north-atlantic/slow-convoy.ems', 'north-atlantic/milch-cow.ems'];
export const sample = (path) => readFileSync(`${samples}/enigma/missions/${path}`);
export const convoy = parse(sample(MISSIONS[0]));

/** Tests type bars for tabs. */
export const tabbed = (text) => text.replaceAll('|', '\t');
export const barred = (text) => text.replaceAll('\t', '|');

/** The convoy mission with one piece of text replaced. */
export function convoyWith(from, to) {
  if (!convoy.text.includes(tabbed(from))) throw new Error(`The sample has no ${from}.`);
  return parse(convoy.text.replace(tabbed(from), tabbed(to)));
}

export const problems = (document) => document.diagnostics.map(({ severity, code }) => `${severity} ${code}`);

/** Applies the safe fixes. */
export function fixed(document) {
  return document.apply(document.diagnostics.flatMap(({ fix }) => (fix?.safe ? fix.edits : [])));
}

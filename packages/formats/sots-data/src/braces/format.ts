import type { ValueRecord } from '@fl/core';
import { Confidence, defineFormat, type FormatWith, type Reading } from '@fl/core/format';
import { isSettingsFile, settingSymbols } from '../data/settings';
import { UNKNOWN } from './shape';
import { braceSyntax } from './syntax';

/** The brace files that the game keeps under a `.txt` name. */
const NAMES = ['globals.txt', 'skydefs.txt', 'species.txt', 'systemnames.txt'];

/** Whether a file is known by its name, in lower case, to be a brace file without a schema. */
export function isBraceFileName(name: string): boolean {
  return NAMES.includes(name) || /\.(combat|script)$/.test(name);
}

/** Any brace file, without a schema. A key that occurs more than once is a list, and lone strings are under `$items`. */
export const braceFile: FormatWith<'stringify', ValueRecord> = defineFormat<ValueRecord, unknown, string, Reading>({
  id: 'sots-braces',
  title: 'Sword of the Stars brace file',
  extensions: ['.combat', '.script', '.txt'],
  syntax: braceSyntax(UNKNOWN),
  detect: (file) => (isBraceFileName(file.name) || isSettingsFile(file) ? Confidence.place : Confidence.none),
  symbols: settingSymbols,
});

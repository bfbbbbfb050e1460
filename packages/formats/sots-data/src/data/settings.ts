// The brace files under Data, and the script that lists the models of the research screen.
import type { Candidate, Path, Value, ValueRecord } from '@fl/core';
import { entriesOf, isList, isRecord, type Subject, type SymbolPlan } from '@fl/core/format';
import { folderOf, foldPath, splitFileName } from '../layout';
import { reference, sectionOfRace, stringToken } from '../symbols';

/** By folder. Most of these names are too common to go by alone. */
const KNOWN_FILES = new Map([
  ['data', /^encounters\.txt$/],
  ['combat', /^(assaultshuttle|camera|ctechvars|drone|gravboat|ortgay|planet|ship|shipai|terrain)\.txt$/],
  ['strategy', /^(starcolors|starmap|strategyvars)\.txt$/],
  ['ai', /^airebellion\.txt$/],
]);

const SETTINGS_FOLDER = /(^|\/)data\/(combat|strategy)\//;
const SETTING = /^[A-Z][A-Z\d]*_\w+[ \t]+("[^"]*"|[^\s"]+)$/;

/** Whether a file holds settings. The game has more such files than are known by name, and mods keep notes among them. */
export function isSettingsFile({ path, folder, name, text }: Candidate): boolean {
  if (KNOWN_FILES.get(folder)?.test(name)) return true;
  if (!SETTINGS_FOLDER.test(foldPath(path))) return false;
  const lines = text.split('\n').map((line) => (line.split('//', 1)[0] as string).trim());
  return SETTING.test(lines.find((line) => line !== '') ?? '');
}

function sectionPath(written: string, path: Path): SymbolPlan[] {
  const { start, stem, kind } = splitFileName(written);
  if (kind !== 'section' || stem === '') return [];
  const within = [start, start + stem.length] as const;
  return [{ role: 'reference', kind, name: stem, path, scope: folderOf(written), within }];
}

function namesIn(key: string, written: string, path: Path): SymbolPlan[] {
  if (/^derelict_section_/i.test(key)) return sectionPath(written, path);
  if (/^slaversrefuel_\w+_(command|mission|engine)$/i.test(key)) return sectionOfRace(written, '_NPC', path);
  if (/_spritename$|^rebelai_(badge|avatar)$/i.test(key)) return reference('sprite', written, path);
  return /^label$/i.test(key) ? stringToken(written, path) : [];
}

/** Each text of a brace file, with its key. */
export function* textsIn(value: Value | undefined, path: Path = [], key = ''): Generator<[string, string, Path]> {
  if (typeof value === 'string') yield [key, value, path];
  else if (isList(value)) for (const [index, item] of value.entries()) yield* textsIn(item, [...path, index], key);
  else if (isRecord(value)) for (const [name, child] of entriesOf(value)) yield* textsIn(child, [...path, name], name);
}

/** The sections, sprites and strings that settings name. */
export function settingSymbols({ reading }: Subject<ValueRecord>): SymbolPlan[] {
  return [...textsIn(reading?.value)].flatMap(([key, written, path]) => namesIn(key, written, path));
}

import { markdownText } from '../markdown';
import type { PluginOptions } from '../plugins/plugins';
import type { Workspace } from '../workspace/workspace';
import { describeDifference } from './describe';
import type { Difference, FileDifference } from './difference';
import { type DisplayNames, displayNames } from './display-names';
import { joinSteps, stepsOf } from './labels';
import { byFolder } from './summary';

/** One of the two versions that were compared. */
export interface Version {
  workspace: Workspace;
  /** Where a file of the comparison is in the workspace. By default, at its own path. */
  pathOf?: ((file: string) => string) | undefined;
}

/** Options of `releaseNotes`. */
export interface NotesOptions extends PluginOptions {
  before: Version;
  after: Version;
}

/** What happened to one thing: a weapon, a tech, or a file that has no other name. */
interface Note {
  name: string;
  /** Distinguishes it from other things with the same name. */
  source: string;
  changes: string[];
}

/** More changes than this get a line each. */
const MOST_ON_ONE_LINE = 3;

async function namesIn({ file, from = file }: FileDifference, options: NotesOptions): Promise<DisplayNames> {
  const ask = ({ workspace, pathOf = String }: Version, path: string) => displayNames(workspace, pathOf(path), options);
  const old = await ask(options.before, from);
  const now = await ask(options.after, file);
  return { whole: now.whole ?? old.whole, items: new Map([...old.items, ...now.items]), wrapper: now.wrapper };
}

/** A difference in words, below the thing that it is about. */
function inWords(difference: Difference, place: string): string {
  const { kind } = difference;
  if (kind !== 'added' && kind !== 'removed') return describeDifference({ ...difference, label: place });
  if (place === '') return kind;
  return kind + describeDifference({ ...difference, label: place }).slice(1);
}

function notesOf(found: FileDifference, { whole, items, wrapper }: DisplayNames): Note[] {
  const { file, kind, from, differences } = found;
  const own: Note = { name: whole ?? file, source: file, changes: [] };
  if (kind === 'moved') own.changes.push(`moved from ${from}`);
  else if (kind !== 'changed') own.changes.push(kind);

  const ofItems = new Map<string, Note>();
  const shown = (step: string): string => (items.has(step) ? `[${items.get(step)}]` : step);
  for (const difference of differences) {
    const label = difference.label ?? difference.path;
    const steps = stepsOf(label);
    const [first, item = '', ...below] = steps;
    const name = items.get(item);
    if (name === undefined) {
      const isWrapped = first === wrapper && steps.length > 1;
      own.changes.push(inWords(difference, isWrapped ? joinSteps(steps.slice(1)) : label));
      continue;
    }
    const note = ofItems.get(item) ?? { name, source: item.slice(1, -1), changes: [] };
    ofItems.set(item, note);
    note.changes.push(inWords(difference, joinSteps(below.map(shown))));
  }
  return [own, ...ofItems.values()].filter(({ changes }) => changes.length > 0);
}

function linesOf(notes: readonly Note[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of notes) counts.set(name, (counts.get(name) ?? 0) + 1);
  return notes.flatMap(({ name, source, changes }) => {
    const title = markdownText(counts.get(name) === 1 ? name : `${name} (${source})`);
    const texts = changes.map(markdownText);
    if (texts.length <= MOST_ON_ONE_LINE) return `- ${title}: ${texts.join('; ')}`;
    return [`- ${title}:`, ...texts.map((text) => `  - ${text}`)];
  });
}

/**
 * Formats the result of `diffTrees` as Markdown, with the names that players see.
 *
 * @example
 * ```js
 * import { memoryTree } from '@fl/core';
 * import { diffTrees, open, releaseNotes } from '@fl/toolkit';
 *
 * const before = memoryTree({ 'gun.toml': 'cost = 40' });
 * const after = memoryTree({ 'gun.toml': 'cost = 44' });
 * const versions = { before: { workspace: await open(before) }, after: { workspace: await open(after) } };
 * const notes = await releaseNotes(await diffTrees(before, after), versions);
 * console.log(notes.trim()); // → - gun.toml: cost 40 → 44
 * ```
 */
export async function releaseNotes(files: readonly FileDifference[], options: NotesOptions): Promise<string> {
  const sections: string[] = [];
  for (const [folder, group] of byFolder(files)) {
    const notes: Note[][] = [];
    for (const found of group) notes.push(notesOf(found, await namesIn(found, options)));
    const heading = folder === '' ? '' : `## ${markdownText(folder)}\n\n`;
    sections.push(`${heading}${linesOf(notes.flat()).join('\n')}\n`);
  }
  return sections.join('\n');
}

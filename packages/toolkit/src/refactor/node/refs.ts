import type { FileLocation, ProjectSymbol } from '@fl/core';
import { locate } from '@fl/core/format';
import type { MountedProject } from '../../workspace/workspace';
import { findMentions, type Mention } from '../mentions';
import { findNames, findUsesOfGroups, refuseUnknownKind, unknownName } from '../names';
import { otherTextsOf } from '../other-texts';
import { findUnused } from '../unused';
import { type NameOptions, openProjects } from './projects';

/** A place where a name occurs. A file that defines a name by its path has no line. */
export interface NamePlace extends FileLocation {
  /** The line that it is on, trimmed. */
  excerpt?: string;
  /** It is in a base, and `file` is from the top of that. */
  inBase?: true;
  /** The place names this group, of which the thing is a member. */
  through?: string;
}

/** Where one name is defined and used. */
export interface NameReport {
  kind: string;
  name: string;
  definitions: NamePlace[];
  references: NamePlace[];
  mentions: NamePlace[];
}

const EXCERPT_REACH = 60;

function excerptOf(text: string, { start, end }: FileLocation): { excerpt?: string } {
  const before = text
    .slice(Math.max(0, start - EXCERPT_REACH), start)
    .split(/[\r\n]/)
    .at(-1);
  const [after] = text.slice(end, end + EXCERPT_REACH).split(/[\r\n]/);
  return text === '' ? {} : { excerpt: `${before}${text.slice(start, end)}${after}`.trim().replace(/\s+/g, ' ') };
}

function placeOf(
  { project: { view }, prefix }: MountedProject,
  { file, range, path, fromPath }: ProjectSymbol,
): NamePlace {
  const document = fromPath ? undefined : view.document(file);
  const location = { ...(document ? locate(document, document.format.isText ? range : path) : range), file };
  const where = view.layerOf(file) === 0 ? { file: prefix + file } : { inBase: true as const };
  return { ...location, ...excerptOf(document?.text ?? '', location), ...where };
}

/** Mentions as places that a user can open. */
export function placesOf(
  mounted: MountedProject,
  mentions: readonly Mention[],
  texts: ReadonlyMap<string, string>,
): NamePlace[] {
  return mentions.map(({ name: _, ...mention }) => {
    const text = mounted.project.view.document(mention.file)?.text ?? texts.get(mention.file) ?? '';
    return { ...mention, ...excerptOf(text, mention), file: mounted.prefix + mention.file };
  });
}

/** Where each meaning of a name is defined and used, in the projects at a path. Refuses a name that none has. */
export async function reportName(root: string, name: string, options: NameOptions = {}): Promise<NameReport[]> {
  const { projects } = await openProjects(root, options);
  const reports: NameReport[] = [];
  for (const mounted of projects) {
    const meanings = findNames(mounted.project, { name, kind: options.kind, within: mounted.within });
    const otherTexts = meanings.length > 0 ? await otherTextsOf(mounted) : new Map<string, string>();
    for (const meaning of meanings) {
      reports.push({
        kind: meaning.kind,
        name: meaning.name,
        definitions: meaning.definitions.map((symbol) => placeOf(mounted, symbol)),
        references: [
          ...meaning.references.map((symbol) => placeOf(mounted, symbol)),
          ...findUsesOfGroups(mounted.project, meaning).map((use) => ({ ...placeOf(mounted, use), through: use.name })),
        ],
        mentions: placesOf(mounted, findMentions(mounted.project, meaning, { otherTexts }), otherTexts),
      });
    }
  }
  if (reports.length === 0) throw unknownName(projects, { name, kind: options.kind });
  return reports;
}

/** Lists the definitions that nothing refers to, in the projects at a path. */
export async function reportUnused(root: string, options: NameOptions = {}): Promise<NameReport[]> {
  const reports: NameReport[] = [];
  const { projects } = await openProjects(root, options);
  refuseUnknownKind(projects, options.kind);
  for (const mounted of projects) {
    const otherTexts = await otherTextsOf(mounted);
    for (const { definition, mentions } of findUnused(mounted.project, {
      kind: options.kind,
      within: mounted.within,
      otherTexts,
    })) {
      const { kind, name } = definition;
      const definitions = [placeOf(mounted, definition)];
      reports.push({ kind, name, definitions, references: [], mentions: placesOf(mounted, mentions, otherTexts) });
    }
  }
  return reports;
}

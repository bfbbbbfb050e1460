import type { Candidate, Diagnostic, Document, Format, Game, ProjectView } from '@fl/core';
import { bestFormat, Confidence } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';

/** A path without its extension, in lower case: what the files of one level share. */
export function stemOf(path: string): string {
  return path.replace(/\.[^./\\]*$/, '').toLowerCase();
}

/** The file of a format that belongs to the same level as the one at `path`. */
export function companionOf<V>(
  view: ProjectView | undefined,
  path: string,
  format: Format<V>,
): Document<V> | undefined {
  const documents = view?.documentsOf(format) ?? [];
  const nameOf = (stem: string): string => stem.replace(/^.*[/\\]/, '');
  // The document may have been opened by a longer path than the one that the project knows it by.
  return (
    documents.find((other) => stemOf(other.path) === stemOf(path)) ??
    (view?.find(path) ? undefined : documents.find((other) => stemOf(other.path) === nameOf(stemOf(path))))
  );
}

/**
 * Detects a file by a keyword that starts one of its lines. Without it the extension still counts, unless other
 * programs use that extension too.
 */
export function detectByFirstWord(keywords: string, { isExtensionShared = false } = {}): (file: Candidate) => number {
  // A non-breaking space, in either encoding, is for the check to name, and must not hide the file from it.
  const opening = new RegExp(`^[ \\t]*(${keywords})[ \\t\\xa0\\udca0]*\\d`, 'im');
  return ({ name, text }) => {
    if (name.startsWith('._')) return Confidence.none;
    if (opening.test(text)) return name === '' ? Confidence.content : Confidence.certain;
    return name === '' || isExtensionShared ? Confidence.none : Confidence.place;
  };
}

/** Diagnostics by the index of the item of a top-level list that they are about. */
export function problemsByItem(diagnostics: readonly Diagnostic[], list: string): Map<unknown, Diagnostic[]> {
  const problems = new Map<unknown, Diagnostic[]>();
  for (const diagnostic of diagnostics) {
    const [key, index] = diagnostic.path;
    if (key === list) addToGroup(problems, index, diagnostic);
  }
  return problems;
}

/** What the games of both engines have in common: a project is a folder or archive with levels directly in it. */
export function levelGame(levels: readonly Format[], objects: Format, others: readonly Format[] = []) {
  const formats = [...levels, objects, ...others];
  const isOneOf = (some: readonly Format[], path: string): boolean =>
    !/(^|\/)\._/.test(path) &&
    some.some(({ extensions }) => extensions.some((end) => path.toLowerCase().endsWith(end)));
  const ownLevels = (view: ProjectView): Document[] =>
    levels.flatMap((format) => view.documentsOf(format)).filter(({ path }) => view.layerOf(path) === 0);
  return {
    sharesFolder: true,
    isRoot: (paths) => paths.some((path) => !path.includes('/') && isOneOf(levels, path)),
    foldPath: (path) => path.toLowerCase(),
    claims: (path) => isOneOf(formats, path),
    formatOf: (file) => bestFormat(formats, file),
    // With several, the user must say which.
    mainFile: (view) => (ownLevels(view).length === 1 ? ownLevels(view)[0]?.path : undefined),
    counts(view) {
      const totals: Record<string, number> = { levels: 0, sectors: 0, walls: 0, vertices: 0, textures: 0, objects: 0 };
      for (const level of ownLevels(view)) {
        const things = companionOf(view, level.path, objects);
        const counts = {
          ...level.format.counts?.(level),
          levels: 1,
          objects: (things && objects.counts?.(things).objects) ?? 0,
        };
        for (const [key, count] of Object.entries(counts)) totals[key] = (totals[key] ?? 0) + count;
      }
      return totals;
    },
    render(view, options) {
      const [level, ...others] = ownLevels(view);
      return others.length > 0 ? undefined : level?.format.render?.(level, { ...options, project: view });
    },
  } satisfies Partial<Game>;
}

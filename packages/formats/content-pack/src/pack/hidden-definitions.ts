// The game loads each definition file from the highest pack that has a file with that name, before it reads any id. So
// a file removes the id in a lower pack's file with the same name, even if its own id is different.
import type { ProjectView } from '@fl/core';
import { show } from '@fl/core/format';
import { DEF_KINDS, isInPlace, TOML_FOLDERS, topFolder } from './layout';

/** An id that only a hidden file has. */
export interface HiddenDefinition {
  kind: string;
  id: string;
  /** The path of the hidden file, and so of the one that hides it. */
  file: string;
}

/** For `view.memo`. */
export function hiddenDefinitions(view: ProjectView): HiddenDefinition[] {
  const shared = view
    .paths()
    .filter((path) => TOML_FOLDERS.includes(topFolder(path)) && view.layersOf(path).length > 1);
  return shared.flatMap((file) => {
    const [top, ...hidden] = view.versions(file);
    // A broken file may be meant to have the same id, and has its own diagnostic.
    if (!top?.ok) return [];
    return hidden
      .flatMap((document) => document.format.symbols?.(document) ?? [])
      .filter(({ role, kind }) => role === 'definition' && DEF_KINDS.some((known) => known === kind))
      .filter(({ kind, name }) => kind !== 'theater' && isInPlace({ kind, file }) && !view.isDefined(kind, name))
      .map(({ kind, name }) => ({ kind, id: name, file }));
  });
}

/** The hint for a hidden definition. */
export function hintForHidden({ id, file }: HiddenDefinition): string {
  return `Rename ${file} to keep both definitions, or give it the id ${show(id)} to replace the base's definition.`;
}

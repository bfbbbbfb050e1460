import type { Path } from '@fl/core';
import { foldCase, type Reporter, show } from '@fl/core/format';
import { type Field, text } from '@fl/core/schema';
import type { Code } from './codes';

/** The kinds of definition that the engine indexes by id. */
export type DefKind = 'entity' | 'weapon' | 'sensor' | 'airport';

/** The kinds of file that the engine finds by asset name. */
export type AssetKind = 'mesh' | 'flight-model' | 'script' | 'manual' | 'texture' | 'audio' | 'mission';

/**
 * Splits a def id at its first colon. An id without a colon has no namespace.
 *
 * @example
 * ```js
 * import { splitDefId } from '@fl/fighters-common';
 *
 * const { namespace, name } = splitDefId('demo:dart');
 * console.log(namespace, name);
 * // → demo dart
 * ```
 */
export function splitDefId(id: string): { namespace: string | undefined; name: string } {
  const colon = id.indexOf(':');
  return { namespace: colon < 0 ? undefined : id.slice(0, colon), name: id.slice(colon + 1) };
}

/** Whether an id names something built into the engine. No full list is known, so any `builtin:` id may exist. */
export function isBuiltinId(id: string): boolean {
  return foldCase(id).startsWith('builtin:');
}

/** The path where the game looks for a campaign's theater. The game uses the file name, not the id inside the file. */
export function theaterPath(id: string): string {
  return `theaters/${foldCase(id)}.toml`;
}

/** The field that gives a definition its id. */
export function defId(kind: DefKind): Field<string, false> {
  return text(
    `The id that other files use to refer to this ${kind}, written as namespace:name. It is not a file name.`,
    {
      defines: kind,
      minLength: 1,
    },
  );
}

/** A field that names a definition by its id. */
export function defReference(kind: DefKind, description: string): Field<string, false> {
  return text(description, { uses: kind });
}

/** A field that names a file by its path below the folder for its kind, without the extension. */
export function assetName(kind: AssetKind, description: string): Field<string, false> {
  return text(description, { uses: kind });
}

/** Reports an id that the engine does not index. */
export function checkDefId<V>(id: string | undefined, path: Path, report: Reporter<Code, V>): void {
  if (id === undefined || !/[/\\]/.test(id)) return;
  const hint = 'Write the id as namespace:name. It does not have to match the file name.';
  report.error(
    'def/path-as-id',
    path,
    `The id ${show(id)} contains a slash, so the game does not index this definition.`,
    {
      hint,
    },
  );
}

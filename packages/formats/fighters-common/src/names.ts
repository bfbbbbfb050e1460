import type { Path } from '@fl/core';
import { foldCase, type Reporter, show } from '@fl/core/format';
import { type Field, text } from '@fl/core/schema';
import type { Code } from './codes';

/** The kinds of definition that the engine indexes by id. */
export type DefKind = 'entity' | 'weapon' | 'sensor' | 'airport';

/** The kinds of file that the engine finds by asset name. */
export type AssetKind = 'mesh' | 'flight-model' | 'script' | 'manual' | 'texture' | 'audio' | 'mission';

/** Splits `fl-base:f5e` at its first colon. An id without one has no namespace. */
export function splitDefId(id: string): { namespace: string | undefined; name: string } {
  const colon = id.indexOf(':');
  return { namespace: colon < 0 ? undefined : id.slice(0, colon), name: id.slice(colon + 1) };
}

/** Whether an id names something compiled into the engine. No full list of those is known, so any may exist. */
export function isBuiltinId(id: string): boolean {
  return foldCase(id).startsWith('builtin:');
}

/** Where the game looks for a campaign's theater. It goes by the file's name, whatever id is written inside. */
export function theaterPath(id: string): string {
  return `theaters/${foldCase(id)}.toml`;
}

/** The field that gives a definition its id. */
export function defId(kind: DefKind): Field<string, false> {
  return text(`The id that other files name this ${kind} by, as namespace:name. It is not a file name.`, {
    defines: kind,
    minLength: 1,
  });
}

/** A field that names a definition by its id. */
export function defReference(kind: DefKind, description: string): Field<string, false> {
  return text(description, { uses: kind });
}

/** A field that names a file by its path below the folder for its kind, without the extension. */
export function assetName(kind: AssetKind, description: string): Field<string, false> {
  return text(description, { uses: kind });
}

/** Reports an id that the engine refuses to index. */
export function checkDefId<V>(id: string | undefined, path: Path, report: Reporter<Code, V>): void {
  if (id === undefined || !/[/\\]/.test(id)) return;
  const hint = 'An id is namespace:name, whatever the file is called.';
  report.error(
    'def/path-as-id',
    path,
    `The id ${show(id)} has a slash, so the game refuses to index this definition.`,
    {
      hint,
    },
  );
}

import type { ProjectView } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { fileNameOf, manifestFor } from '../layout';
import { manifest } from '../manifest/format';
import { isNamed } from '../manifest/ids';
import type { Manifest } from '../manifest/schema';
import { documentAt } from './documents';

/** `//3 gun.weapon`, or `// REMOVED - 3 gun.weapon`. */
const DISABLED_ENTRY = /^[ \t]*\/\/+[ \t]*(?:[a-z]+[ \t]*-[ \t]*)?\d+[ \t]+(\S+)/gim;

/** Whether a file's manifest leaves it out on purpose: its line is commented out, or its id in a base is deleted. */
export function isRetired(file: string, view: ProjectView): boolean {
  const path = manifestFor(file);
  const list = path === undefined ? undefined : documentAt(view, path, manifest);
  const name = fileNameOf(file);
  const entryIn = (value: unknown) => (value as Partial<Manifest>).entries?.find((entry) => isNamed(entry?.name, name));
  if (!list || entryIn(list.value)) return false;
  if (Array.from(list.text.matchAll(DISABLED_ENTRY), ([, entry = '']) => foldCase(entry)).includes(foldCase(name)))
    return true;
  const id = entryIn(view.versions(list.path)[1]?.value ?? {})?.id;
  return id !== undefined && (list.value.deleted?.includes(id) ?? false);
}

import type { NameChange, SymbolName } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { isBuiltinId, splitDefId } from '@fl/fighters-common';

const COPIED_KINDS = ['entity', 'weapon'];
const DEFINED_PARTS = ['weapon', 'sensor'];
const ASSET_PARTS = ['mesh', 'flight-model'];

/** Replaces a stem where it is a separate word: in `hawk_cockpit`, but not in `tomahawk`. */
function withStem(name: string, old: string, stem: string): string {
  const escaped = old.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return name.replace(new RegExp(`(?<![a-z0-9])${escaped}(?![a-z0-9])`, 'gi'), () => stem);
}

/** A name that has the old stem gets the new one in its place. Any other gets the new one in front. */
function renamed(name: string, old: string, stem: string): string {
  const replaced = withStem(name, old, stem);
  if (replaced !== name) return replaced;
  const start = name.lastIndexOf('/') + 1;
  return `${start > 0 ? `${stem}/` : ''}${stem}_${name.slice(start)}`;
}

/** What a deep copy calls the parts of an entity or a weapon. Textures, scripts and manuals stay shared. */
export function partName({ kind, name }: SymbolName, whole: NameChange): string | undefined {
  if (!COPIED_KINDS.includes(whole.kind) || isBuiltinId(name)) return undefined;
  const old = splitDefId(whole.name).name;
  const copy = splitDefId(whole.to);
  if (ASSET_PARTS.includes(kind)) return foldCase(renamed(name, old, copy.name));
  if (!DEFINED_PARTS.includes(kind)) return undefined;
  const part = splitDefId(name);
  const namespace = copy.namespace ?? part.namespace;
  const bare = renamed(part.name, old, copy.name);
  return namespace === undefined ? bare : `${namespace}:${bare}`;
}

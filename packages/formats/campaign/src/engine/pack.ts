import { type Document, type Format, type ProjectView, valueAt } from '@fl/core';
import { show } from '@fl/core/format';
import { theaterPath } from '@fl/fighters-common/internal';
import { isBounds } from '@fl/fighters-common/sphere';
import { frontlinePng, type ResolvedFrontline } from '@fl/frontline-png';
import type { ResolvedTheater } from '../campaign/resolve';
import type { Situation } from './fills';

/** The path in the pack of a file or mission that a campaign names. */
export function findFile(view: ProjectView, name: string, kind: 'file' | 'mission' = 'file'): string | undefined {
  return view.definitions(kind, name)[0]?.file ?? (kind === 'file' ? view.find(name) : undefined);
}

/** Reads a file in the format that the campaign expects, even if it is detected as another format. */
export function readAs<V>(format: Format<V>, view: ProjectView, path: string | undefined): Document<V> | undefined {
  if (path === undefined) return undefined;
  const document = view.document(path);
  if (document?.format.id === format.id) return document as Document<V>;
  const bytes = view.bytes(path);
  return bytes && format.parse(bytes, { path });
}

const rasters = new WeakMap<Document, ResolvedFrontline>();

/** A theater's frontline and bounds, or the reason why they are not available. */
export function groundOf(
  view: ProjectView,
  { id, frontline_grid: grid }: ResolvedTheater,
  path: string,
): NonNullable<Situation['ground']> | string {
  const manifest = view.find(theaterPath(id)) ?? view.definitions('theater', id)[0]?.file;
  const bounds = manifest && valueAt(view.document(manifest)?.value, ['theater', 'bounds']);
  if (!isBounds(bounds)) return `the pack has no theater ${show(id)} with valid bounds`;
  if (path === '') return `the theater ${show(id)} has no initial_frontline`;
  const document = readAs(frontlinePng, view, findFile(view, path));
  if (!document) return `the pack has no file ${show(path)}`;
  const frontline = rasters.get(document) ?? frontlinePng.resolve(document);
  rasters.set(document, frontline);
  const fits = frontline.cols === grid?.cols && frontline.rows === grid.rows;
  return fits
    ? { frontline, bounds }
    : `${show(path)} is not an 8-bit greyscale PNG with the size of the theater's frontline_grid`;
}

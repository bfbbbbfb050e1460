// A mod's table completely replaces the base's. These checks find what that breaks in files that the mod does not have.
import type { Document, ProjectView } from '@fl/core';
import { foldCase, locate, type Reporter, show, subjectOf } from '@fl/core/format';
import type { Code } from '../codes';
import { fileNameOf, foldPath } from '../layout';
import { linkOf } from '../links';
import { manifest } from '../manifest/format';
import type { Manifest } from '../manifest/schema';
import { LOADED_TECHS } from '../symbols';
import { isLoaded } from './documents';
import { isRetired } from './retired';
import { manifestGaps } from './unlisted';

const andMore = (count: number, noun: string): string =>
  count > 1 ? ` and ${count - 1} more ${noun}${count > 2 ? 's' : ''}` : '';

function checkManifest(
  own: Document<Manifest>,
  base: Document<Manifest>,
  view: ProjectView,
  report: Reporter<Code>,
): void {
  const now = manifest.resolve(own);
  const before = manifest.resolve(base);
  const oldNames = new Map(before.entries.map(({ id, name }) => [id, foldCase(name)]));
  const oldIds = new Map(before.entries.map(({ id, name }) => [foldCase(name), id]));
  const changed = [...(subjectOf(own).value.entries ?? []).entries()].filter(([, { id = 0, name = '' } = {}]) => {
    const wasOther = (oldNames.get(id) ?? foldCase(name)) !== foldCase(name) || before.isDeleted(id);
    return wasOther || (oldIds.get(foldCase(name)) ?? id) !== id;
  });
  const [[index, entry] = []] = changed;
  if (index !== undefined) {
    const message = `This manifest and the base use different ids for ${show(entry?.name)}${andMore(changed.length, 'file')}. Saves made without the mod will get the wrong files.`;
    report.warning('sots/reused-id', ['entries', index, 'id'], message, {
      hint: `Keep the base's ids, and number new files from ${before.next_id}.`,
    });
  }

  const dropped = (view.memo(manifestGaps).get(foldPath(own.path))?.files ?? []).filter((file) => {
    const id = oldIds.get(foldCase(fileNameOf(file)));
    return view.layerOf(file) !== 0 && id !== undefined && !now.isDeleted(id);
  });
  const forgotten = dropped.filter((file) => !isRetired(file, view));
  const files = forgotten.length > 0 ? forgotten : dropped;
  if (files.length === 0) return;
  const named = `${files[0]}${andMore(files.length, 'file')}`;
  if (forgotten.length === 0) {
    report.info('sots/not-in-manifest', [], `This manifest replaces the one in the base, and retires ${named}.`, {
      hint: 'No change is needed if this is intended. Otherwise, restore the lines from the base.',
    });
    return;
  }
  report.warning(
    'sots/not-in-manifest',
    [],
    `This manifest replaces the one in the base, but does not list ${named}. An unlisted file has no id.`,
    {
      hint: 'Start from a copy of the base\'s manifest. To retire a file, replace its line with "// DELETED - N".',
    },
  );
}

function checkTechTree(base: Document, view: ProjectView, report: Reporter<Code>): void {
  const seen = new Set<string>();
  for (const { role, kind, name } of base.format.symbols?.(base) ?? []) {
    const key = `${kind} ${foldCase(name)}`;
    if (role !== 'definition' || seen.has(key) || view.definitions(kind, name, LOADED_TECHS).length > 0) continue;
    seen.add(key);
    const uses = view
      .references(kind, name, LOADED_TECHS)
      .filter((use) => view.layerOf(use.file) !== 0 && linkOf(use) && isLoaded(use.file));
    const live = uses.filter(({ file }) => !isRetired(file, view));
    const users = live.length > 0 ? live : uses;
    const [first] = users;
    const user = first && view.document(first.file);
    if (!first || !user) continue;
    const message = `This tech tree replaces the one in the base, but does not have the ${kind} ${show(name)}. It is still used in ${first.file}${andMore(users.length, 'place')}.`;
    report[live.length > 0 ? 'error' : 'info'](
      kind === 'tech' ? 'sots/unknown-tech' : 'sots/unknown-group',
      [],
      message,
      {
        hint:
          live.length > 0
            ? 'Restore it, or copy each file that uses it into the mod and change it there.'
            : 'No change is needed, because the manifest retires the files that use it.',
        related: [{ ...locate(user, first.range), message: 'Used here, in the base.' }],
      },
    );
  }
}

export function checkOverBase(document: Document, view: ProjectView, report: Reporter<Code>): void {
  const [, base] = view.versions(document.path);
  if (base?.format.id !== document.format.id) return;
  if (foldPath(document.path) === LOADED_TECHS) checkTechTree(base, view, report);
  else if (base.format.id === manifest.id)
    checkManifest(document as Document<Manifest>, base as Document<Manifest>, view, report);
}

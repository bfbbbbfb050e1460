import type { Span } from '@fl/core';
import { limitHint, type ReadContext, type Spot, show } from '@fl/core/format';
import type { Code } from '../code';
import type { Datablock } from '../container/blend-file';
import { NEWEST_KNOWN, versionName } from '../container/header';
import { BACKUP_HINT, LimitError, ReadError } from '../container/read-error';
import type { Struct } from '../container/struct';
import type { Blend, Named } from '../types';
import { readAction } from './actions';
import { readArmature } from './armatures';
import { readCollection, readScene } from './collections';
import type { Context } from './context';
import { linkObjects } from './link-objects';
import { readImage, readMaterial, readNodeTree } from './materials';
import { readMesh } from './meshes';
import { readObject } from './objects';

const HINTS: Partial<Record<ReadError['code'], string>> = {
  'blend/not-blend':
    'Replace it with the real Blender file. If it contains a few lines of text from Git LFS, run git lfs pull.',
  'blend/unsupported-version': `Open it in a version of Blender from 2.80 to ${versionName(NEWEST_KNOWN)}, and save it again.`,
};

/** Reports a `ReadError`, and rethrows any other error. */
export function reportReadError(
  error: unknown,
  subject: string,
  where: Spot,
  { report, limits }: Pick<ReadContext<Code>, 'report' | 'limits'>,
): void {
  if (!(error instanceof ReadError)) throw error;
  const hint = error instanceof LimitError ? limitHint(error.limit, limits) : (HINTS[error.code] ?? BACKUP_HINT);
  report.error(error.code, where, `The ${subject} cannot be read: ${error.message}.`, { hint });
}

function reportContainer({ file, report }: Context, unread: Span[]): void {
  const { version, size } = file.header;
  if (version > NEWEST_KNOWN) {
    report.warning(
      'blend/newer-version',
      { start: 0, end: size, location: 'header' },
      `This file is from Blender ${versionName(version)}, but the newest version that fl knows is ${versionName(NEWEST_KNOWN)}. fl may miss features that were added since then.`,
      { hint: 'No change is needed unless the file uses those features. If it does, update fl.' },
    );
  }
  if (file.isComplete) return;
  const rest = { start: file.end, end: file.bytes.length };
  unread.push(rest);
  report.error(
    'blend/truncated',
    rest,
    `The file is incomplete: its data stops after byte ${file.end}, without an end marker.`,
    {
      hint: BACKUP_HINT,
    },
  );
}

/** Reads every datablock of the kinds that `Blend` lists. One that is damaged is reported, and left out. */
export function readBlend(context: Context): { value: Blend; unread: Span[] } {
  const unread: Span[] = [];
  const each = <T>(code: string, noun: string, read: (datablock: Datablock, label: string) => T): T[] =>
    context.file.datablocks.flatMap((datablock) => {
      if (datablock.head.code !== code) return [];
      const span = { start: datablock.start, end: datablock.end };
      let label = `${noun} at byte ${span.start}`;
      try {
        label = `${noun} ${show(context.nameOf(datablock))}`;
        return [read(datablock, label)];
      } catch (error) {
        reportReadError(error, label, { ...span, location: label }, context);
        unread.push(span);
        return [];
      }
    });
  const all = <T extends object>(
    [code, type, noun]: [code: string, type: string, noun: string],
    read: (struct: Struct, context: Context) => T,
  ): (T & Named)[] => {
    const names = new Set<string>();
    return each(code, noun, (datablock, label) => {
      const name = context.nameOf(datablock);
      const struct = context.open(datablock, type);
      if (names.has(name)) throw new ReadError(`another ${noun} has the same name`);
      names.add(name);
      return context.named(name, { label, struct: struct.child('id'), field: 'properties' }, read(struct, context));
    });
  };

  const value: Blend = {
    version: versionName(context.file.header.version),
    scenes: all(['SC', 'Scene', 'scene'], readScene),
    collections: all(['GR', 'Collection', 'collection'], readCollection),
    objects: all(['OB', 'Object', 'object'], readObject),
    meshes: all(['ME', 'Mesh', 'mesh'], readMesh),
    materials: all(['MA', 'Material', 'material'], readMaterial),
    nodeGroups: all(['NT', 'bNodeTree', 'node group'], readNodeTree),
    images: all(['IM', 'Image', 'image'], readImage),
    armatures: all(['AR', 'bArmature', 'armature'], readArmature),
    actions: all(['AC', 'bAction', 'action'], readAction),
  };
  linkObjects(value, context);
  each('LI', 'library', (library, label) => {
    const path = context.open(library, 'Library').text('name');
    context.report.info(
      'blend/linked-library',
      { start: library.start, end: library.end, location: label },
      `This file links data from ${show(path)}. fl reads only the names of linked data.`,
      {
        hint: 'No change is needed if this is intended. To include the data, use Object > Relations > Make Local in Blender.',
      },
    );
  });
  reportContainer(context, unread);
  return { value, unread: unread.sort((a, b) => a.start - b.start) };
}

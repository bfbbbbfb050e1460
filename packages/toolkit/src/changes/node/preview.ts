import { equal } from '@fl/core';
import { findSource } from '../../workspace/node/source';
import type { ChangedFile, ChangeSet, FileChange } from '../change-set';
import { unifiedDiff, unifiedDiffOfBytes } from '../patch';
import type { DiskOptions } from './disk-changes';

/** What a change set would do, computed before any file is written. */
export interface Preview {
  /** Files whose bytes would not change are left out. */
  files: ChangedFile[];
  /** The edits as a unified diff. */
  diff(): Promise<string>;
}

async function bytesBefore({ path, expected }: FileChange, options: DiskOptions): Promise<Uint8Array | undefined> {
  if (expected === undefined) return (await findSource(path, options))?.bytes;
  return expected === 'absent' ? undefined : expected;
}

function kindOf(old: Uint8Array | undefined, now: Uint8Array | undefined): 'create' | 'edit' | 'delete' {
  if (!now) return 'delete';
  return old ? 'edit' : 'create';
}

function diffOf({ path, bytes, before, after }: FileChange, old: Uint8Array | undefined): Promise<string> | string {
  if (before || after) return unifiedDiff(path, before, after);
  return old && bytes ? unifiedDiffOfBytes(path, old, bytes) : '';
}

/** Describes what a change set would do. */
export async function previewChanges({ writes, moves = [] }: ChangeSet, options: DiskOptions = {}): Promise<Preview> {
  const changed: { write: FileChange; old: Uint8Array | undefined }[] = [];
  for (const write of writes) {
    const old = await bytesBefore(write, options);
    if (!equal(old, write.bytes)) changed.push({ write, old });
  }
  return {
    files: [
      ...changed.map(({ write, old }) => ({ kind: kindOf(old, write.bytes), path: write.path })),
      ...moves.map(({ from, to }) => ({ kind: 'move' as const, path: to, from })),
    ],
    diff: async () => (await Promise.all(changed.map(({ write, old }) => diffOf(write, old)))).join(''),
  };
}

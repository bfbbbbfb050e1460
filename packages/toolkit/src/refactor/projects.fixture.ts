import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { memoryTree } from '@fl/core';
import { filesIn } from '../../../../test-corpus.fixture';
import { loadProject } from '../index';

/** A folder's files, by relative path. */
export function readFolder(folder) {
  return new Map(filesIn(folder).map((file) => [relative(folder, file).replaceAll(sep, '/'), readFileSync(file)]));
}

export function projectOf(files, base) {
  return loadProject(memoryTree(files), { base: base && memoryTree(base) });
}

/** Carries out a plan as an editor would, by the plan alone. */
export function carryOut(files, project, plan) {
  const result = new Map(files instanceof Map ? files : Object.entries(files));
  for (const { file, edits } of plan.edits) result.set(file, project.documents.get(file).apply(edits).bytes());
  for (const { from, to } of plan.moves) {
    const bytes = result.get(from);
    result.delete(from);
    result.set(to, bytes);
  }
  for (const { file, bytes } of plan.newFiles) result.set(file, bytes);
  return result;
}

export function textOf(files, path) {
  return Buffer.from(files.get(path)).toString('latin1');
}

/** The paths at which two sets of files differ. */
export function differingPaths(a, b) {
  const isSame = (path) => a.has(path) && b.has(path) && Buffer.from(a.get(path)).equals(Buffer.from(b.get(path)));
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => !isSame(path)).sort();
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryTree } from '@fl/core';
import { loadProject } from '@fl/dark-forces';
import { expect, test } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { open } from '../workspace/open';
import { carryOut, textOf } from './projects.fixture';
import { planRename } from './rename';
import { findUnused } from './unused';

const sample = (path) => readFileSync(join(samples, 'force-engine', path));
const [LEV, O, INF] = ['LEV', 'O', 'INF'].map((extension) => String(sample(`depot/DEPOT.${extension}`)));
const MODEL = '3DO 1.2\n3DONAME a\nOBJECTS 1\nVERTICES 3\nPOLYGONS 1\nPALETTE A.PAL\nTEXTURES 1\nTEXTURE: HOOK.BM\n';
const filesWith = (files) => ({ 'DEPOT.LEV': LEV, 'DEPOT.O': O, 'DEPOT.INF': INF, ...files });
const level = (files) => loadProject(memoryTree(filesWith(files)));

async function renamed(files, symbol, to) {
  const project = await loadProject(memoryTree(files));
  return carryOut(files, project, planRename(project, symbol, to));
}

test("a sector's name changes on lines that only the game reads", async () => {
  const scripts = INF.replace(/seq(\s+class: trigger)/, '7 seq$1');
  const files = await renamed(
    filesWith({ 'DEPOT.INF': scripts }),
    { kind: 'sector', name: 'lift', scope: 'depot' },
    'hoist',
  );
  expect(textOf(files, 'DEPOT.INF')).toBe(scripts.replaceAll(': lift', ': hoist'));
});

test("an asset's file moves with its name, and a level's files with its stem", async () => {
  const before = filesWith({ 'CRANE.VUE': 'camera 0', 'DEPOT.CMP': '', 'JEDI.LVL': 'LEVELS 1\nDepot, DEPOT\n' });
  const moved = await renamed(before, { kind: 'motion', name: 'crane.vue' }, 'ARM.VUE');
  const files = await renamed(moved, { kind: 'level', name: 'DEPOT' }, 'YARD');
  expect([...files.keys()].sort()).toEqual(['ARM.VUE', 'JEDI.LVL', 'YARD.CMP', 'YARD.INF', 'YARD.LEV', 'YARD.O']);
  expect([textOf(files, 'YARD.O'), textOf(files, 'JEDI.LVL')]).toEqual([
    O.replace('CRANE.VUE', 'ARM.VUE'),
    'LEVELS 1\nDepot, YARD\n',
  ]);
});

test('what a level ships for nothing is unused', async () => {
  const shipped = ['GRATE.BM', 'HOOK.BM', 'OLD.BM', 'DEPOT.CMP', 'OLD.CMP', 'DOOR.VOC', 'KEYCARD.FME', 'STALK-01.GMD'];
  const project = await level({
    ...Object.fromEntries(shipped.map((name) => [name, ''])),
    'CRANE.3DO': MODEL,
    'DEPOT.O': O.replace('FRAME DATA: 1', 'FRAME DATA: 0'),
  });
  const files = findUnused(project).flatMap(({ definition }) => (definition.fromPath ? definition.file : []));
  expect(files).toEqual(['KEYCARD.FME', 'OLD.BM', 'OLD.CMP']);
});

test('a level in an archive finds the files beside it', async () => {
  const workspace = await open(
    memoryTree({ 'mod/depot.gob': sample('depot.gob'), 'mod/GUARD.WAX': '', 'CELL.FME': '' }),
  );
  const missing = workspace.diagnostics.map(({ unresolved }) => unresolved);
  expect(missing).toContain('CELL.FME');
  expect(missing).not.toContain('GUARD.WAX');
});

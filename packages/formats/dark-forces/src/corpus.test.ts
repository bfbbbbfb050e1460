import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openArchive } from '@fl/archive';
import { equal } from '@fl/core';
import { checkIdentity, checkLaws } from '@fl/testing';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import { strayTextOf, withStrayLevelText, withStrayObjectLines } from './convert/stray-text.fixture';
import { inf, lev, loadProject, o } from './index';
import { fromTfem, toTfem } from './samples.fixture';

const folder = join(corpus, 'jedi-engine/dark-forces');
/** Larger levels get no trial edits here, and are converted only with stray text. */
const QUICK_BYTES = 300_000;
/** Putting text back reads a LEV twice more, so beyond this only the O gets any. */
const HUGE_BYTES = 1_000_000;

function changed(document, change) {
  return document.format.parse(Buffer.from(change(Buffer.from(document.bytes()).toString('latin1')), 'latin1'));
}

async function expectThereAndBack(level, objects) {
  const { map, losses } = await toTfem(level.bytes(), objects.bytes());
  const back = await fromTfem(map);
  expect([map.ok, losses, back.losses]).toEqual([true, [], []]);
  expect(equal([back.level.value, back.objects.value], [level.value, objects.value])).toBe(true);
  expect([strayTextOf(back.level), strayTextOf(back.objects)]).toEqual([strayTextOf(level), strayTextOf(objects)]);
}

describe.skipIf(!hasCorpus)('real levels', () => {
  it.each(filesIn(folder, /\.gob(\.gz)?$/i).map((path) => [basename(path), path]))(
    '%s',
    { timeout: 240_000 },
    async (_, path) => {
      const project = await loadProject(openArchive(readFileSync(path)));
      expect(project.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      const [level, objects, scripts] = [lev, o, inf].map(({ id }) =>
        [...project.documents.values()].find(({ format }) => format.id === id),
      );
      for (const document of [level, objects, scripts]) {
        if (document.bytes().length > QUICK_BYTES) checkIdentity(document);
        else checkLaws(document.format, document.bytes(), { edits: 2 });
      }
      const isQuick = level.bytes().length <= QUICK_BYTES;
      if (isQuick) await expectThereAndBack(level, objects);
      const strayLevel = level.bytes().length > HUGE_BYTES ? level : changed(level, withStrayLevelText);
      await expectThereAndBack(strayLevel, changed(objects, withStrayObjectLines));
    },
  );

  it('a level with no sectors', () => {
    const { document } = checkLaws(lev, readFileSync(join(folder, 'tfe-editor-stub/SECBASE.LEV')));
    expect([document.ok, document.value.sectors]).toEqual([true, []]);
  });
});

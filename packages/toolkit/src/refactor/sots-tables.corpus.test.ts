import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus } from '../../../../test-corpus.fixture';
import { planRename } from '../index';
import { carryOut, differingPaths, projectOf, readFolder, textOf } from './projects.fixture';

/** The files that the game or a player may load, and that can name a tech. */
const SEARCHED = /^(Data\/Strategy\/AI|GUI|Locale|Species|TechTree|Weapons)\//;

/** How often each file has a name outside its comments, found with a regular expression and none of our parsers. */
function search(files, name) {
  const word = new RegExp(`(?<![a-z\\d])${name}(?![a-z\\d]|\\.tga)`, 'gi');
  const found = {};
  for (const path of [...files.keys()].filter((one) => SEARCHED.test(one))) {
    // What a string says is prose, so only its key counts.
    const skipped = path.startsWith('Locale') ? /^#.*|,.*/gm : /^#.*|\/\/.*/gm;
    const count = textOf(files, path).replace(skipped, '').match(word)?.length;
    if (count) found[path] = count;
  }
  return found;
}

describe.skipIf(!hasCorpus)('renaming a tech in BSOTS', () => {
  it('leaves no row dangling in any table, and can be taken back', async () => {
    const files = new Map([...readFolder(`${corpus}/sots/bsots`), ...readFolder(`${corpus}/sots-more/bsots`)]);
    const project = await projectOf(files);
    const touched = new Set();
    // The second has repeated rows. WEP_IntCan is in a branch of the model, and its box is in another.
    // SLD_Root is the label of a model.
    for (const name of ['SLD_MkOne', 'WEP_APHugeStrmDrvr', 'WEP_IntCan', 'SLD_Root']) {
      const before = search(files, name);
      const plan = planRename(project, { kind: 'tech', name }, 'NEW_Long_Name');
      const renamed = carryOut(files, project, plan);
      expect(search(renamed, name), name).toEqual({});
      expect(search(renamed, 'NEW_Long_Name'), name).toEqual(before);
      expect(plan.diagnostics.filter(({ severity }) => severity !== 'info')).toEqual([]);
      for (const path of differingPaths(files, renamed)) touched.add(path.split('/').at(-1));
      if (name !== 'SLD_MkOne') continue;

      const after = await projectOf(renamed);
      const back = carryOut(renamed, after, planRename(after, { kind: 'tech', name: 'NEW_Long_Name' }, name));
      for (const path of differingPaths(files, back))
        expect(textOf(back, path).toLowerCase() === textOf(files, path).toLowerCase(), path).toBe(true);
    }
    const tables = ['aitechpri.csv', 'aitechmode.csv', 'aitechgrp.csv', 'SpriteTable.csv', 'Techtree_SLD.x'];
    expect([...touched]).toEqual(expect.arrayContaining([...tables, 'TechTreeDisplay.script']));
  }, 240_000);
});

// Figures that others worked out for Bastard Sword of the Stars: its author's table of weapons, and research costs and
// chances from an independent search.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus } from '../../../../test-corpus.fixture';
import { columns } from './columns';
import { researchPath, techTree, weapon } from './index';

const parse = (format, path) => format.parse(readFileSync(`${corpus}/sots/bsots/${path}`), { path });

describe.skipIf(!hasCorpus)('BSOTS', () => {
  it("has the salvo and dps of its author's 256 rows", () => {
    const published = JSON.parse(readFileSync(`${corpus}/sots-more/bsots.published-dps.json`, 'utf8'));
    const ours = Object.keys(published).map((file) => {
      const row = { file, document: parse(weapon, file), path: [] };
      const figure = (name) => columns.find((column) => column.name === name).compute(row) ?? null;
      // His table rounds the figure of one barrel.
      const barrels = { dual: 2, triple: 3 }[/dual|triple/.exec(file.toLowerCase())] ?? 1;
      const dps = figure('dps');
      return [file, { salvo: figure('salvo'), dps: dps && Math.round(dps / barrels) * barrels }];
    });
    expect(ours).toHaveLength(256);
    expect(Object.fromEntries(ours)).toEqual(published);
  });

  const tree = hasCorpus && parse(techTree, 'TechTree/MasterTechList.tech');

  it.each([
    ['DRV_Fusn', 'Human', 68_360, 1],
    ['WEP_UvLas', 'Hiver', 14_040, 0.5415],
    ['WEP_PhotTrp', 'Zuul', 80_960, 0.4375],
    ['WEP_APGauss', 'Tarkas', 36_480, 0.85],
    ['WEP_HCLas', 'Tarkas', 168_400, 0.870012],
    ['CCC_AI', 'Morrigi', 317_320, 0.7599],
    ['SLD_MkTwo', 'Hiver', 447_380, 0.744],
    ['SLD_Magni', 'Liir', 1_122_380, 0.97764975],
  ])('%s costs %s %d RP, with a chance of %d', (tech, race, rp, chance) => {
    const found = researchPath(tree, tech, race);
    expect(found).toMatchObject({ rp, chance: expect.closeTo(chance, 6), estimated: [] });
    expect(found.path.at(-1).tech).toBe(tech);
  });

  it.each([
    ['Human', 331, 121],
    ['Hiver', 334, 128],
    ['Tarkas', 334, 128],
    ['Liir', 331, 123],
    ['Zuul', 312, 127],
    ['Morrigi', 336, 130],
  ])('%s can reach %d techs, and %d for certain', (race, reachable, certain) => {
    const found = tree.value.tech.map(({ name }) => researchPath(tree, name, race));
    expect(found.filter(({ rp }) => rp !== undefined)).toHaveLength(reachable);
    expect(found.filter(({ chance }) => chance === 1)).toHaveLength(certain);
    expect(found.flatMap(({ estimated }) => estimated)).toEqual([]);
  });
});

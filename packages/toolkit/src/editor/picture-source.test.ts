import { join } from 'node:path';
import { valueAt } from '@fl/core';
import { expect, test } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { spanOfPath } from '../editor';
import { render } from '../info/summary';
import { openWorkspace } from '../node';

/** The file and the value that each marked part of a picture leads to. */
async function sourcesIn(path) {
  const { workspace, inner } = await openWorkspace(join(samples, path), { whole: true });
  const svg = render(workspace, inner);
  const drawn = /^<svg[^>]* data-file="([^"]*)"/.exec(svg)?.[1] ?? inner;
  return Array.from(svg.matchAll(/data-path="([^"]*)"(?: data-file="([^"]*)")?/g), ([, json, file = drawn]) => ({
    file,
    document: workspace.documents.get(file),
    path: JSON.parse(json.replaceAll('&quot;', '"')),
  }));
}

test.each([
  ['force-engine/depot/DEPOT.LEV', 'DEPOT.LEV', /^SECTOR 3\s/],
  ['force-engine/depot/DEPOT.LEV', 'DEPOT.O', /^CLASS: SPIRIT/],
  ['force-engine/quarry.tfem', 'quarry.tfem', /tunnel/],
  ['outlaws/RANCH.LVT', 'RANCH.OBT', /^NAME: WAGON/],
  ['sots/TechTree/MasterTechList.tech', 'TechTree/MasterTechList.tech', /^name\s+"WEP_Slug"$/],
  ['sots/TechTree/MasterTechList.tech', 'TechTree/MasterTechList.tech', /^allows\s+"WEP_Cluster/],
  ['enigma/missions/north-atlantic/milch-cow.ems', 'milch-cow.ems', /^LS\t20\t10/],
  ['enigma/missions/north-atlantic/milch-cow.ems', 'milch-cow.ems', /^TO\t8\t0\t1\t250/],
  ['fighters-legacy/aircraft/hawk/hawk.toml', 'hawk.toml', /^\[engine\.mil_thrust/],
  ['fighters-legacy/frontlines/coast_won.png', 'missions/coast_war.yaml', /^(- )?id: coast/],
])('the picture of %s leads to %s, at %s', async (drawn, target, text) => {
  const sources = await sourcesIn(drawn);
  expect(sources.filter(({ document, path }) => valueAt(document.value, path) === undefined)).toEqual([]);
  const texts = sources
    .filter(({ file }) => file.endsWith(target))
    .map(({ document, path }) => {
      const { start, end } = spanOfPath(document, path);
      return document.text.slice(start, end).trim();
    });
  expect(texts).toContainEqual(expect.stringMatching(text));
});

test('the picture of an entity leads to its objects', async () => {
  const sources = await sourcesIn('aetheria/skiff.blend');
  expect(sources.length).toBeGreaterThan(0);
  for (const { document, path } of sources) expect(valueAt(document.value, path)).toHaveProperty('matrixWorld');
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { valueAt } from '@fl/core';
import { folderTree } from '@fl/core/node';
import { catalogOf, loadProject, weapon } from '@fl/sots-data';
import { readJson, type Suite } from '../suite';
import { type CatalogReference, ourCatalog, theirCatalog } from './sots/catalog';
import { compareFiles } from './sots/files';

const folded = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value);

export const suites: Suite[] = [
  {
    name: 'Sword of the Stars sample',
    corpus: 'samples',
    run: (root, comparison) =>
      compareFiles(join(root, 'sots'), readJson(root, 'reference/sots/files.json'), comparison),
  },
  {
    name: 'Sword of the Stars mods, file by file',
    corpus: 'outside',
    run(root, comparison) {
      for (const mod of ['bsots', 'hively-mod', 'hively-base']) {
        compareFiles(
          join(root, 'sots', mod),
          readJson(root, `sots/reference/${mod}.files.json`),
          comparison,
          `${mod}/`,
        );
      }
    },
  },
  {
    name: 'Sword of the Stars catalog of BSOTS',
    corpus: 'outside',
    async run(root, comparison) {
      const project = await loadProject(folderTree(join(root, 'sots/bsots')));
      const reference = readJson<CatalogReference>(root, 'sots/reference/bsots.catalog.json');
      comparison.compare('bsots', ourCatalog(project, catalogOf(project)), theirCatalog(reference));
    },
  },
  {
    name: "Sword of the Stars weapons, against the BSOTS author's table",
    corpus: 'outside',
    run(root, comparison) {
      const table = readJson<Record<string, { agrees: object }>>(root, 'sots/reference/bsots.published-weapons.json');
      for (const [path, { agrees }] of Object.entries(table)) {
        const { value } = weapon.parse(readFileSync(join(root, 'sots/bsots', path)));
        for (const [key, published] of Object.entries(agrees)) {
          comparison.compare(path, { [key]: folded(valueAt(value, ['weapon', key])) }, { [key]: folded(published) });
        }
      }
    },
  },
];

import { readFileSync } from 'node:fs';
import { equal, memoryTree } from '@fl/core';
import { folderTree } from '@fl/core/node';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { loadWorkspace } from '../open';
import { applyComments } from './comments';

const TANK = readFileSync(`${samples}/fighters-legacy/weapons/tank.toml`, 'utf8');
const brief = ({ diagnostics }) => diagnostics.map(({ code, line }) => `${line} ${code}`);

describe('in a TOML file', () => {
  const weapon = (load, header = '') =>
    loadWorkspace(
      memoryTree({
        'tank.toml': `${header}[weapon]\nid = "a:tank"\nname = "Tank"\ntype = "fuel"\ncategory = "air-to-air"\n[load]\n${load}\n`,
      }),
    );
  const HEAVY = 'weight_lb = 99999';
  const DRAGGY = 'drag_factor = 9';

  it.each([
    ['its own line', `${HEAVY} # fl-ignore weapon/implausible\n${DRAGGY}`, ['8 weapon/implausible']],
    ['the next line', `# fl-ignore weapon/implausible\n${HEAVY}\n${DRAGGY}`, ['9 weapon/implausible']],
    [
      'past blanks and comments',
      `# fl-ignore weapon/implausible\n\n# Why.\n${HEAVY}\n${DRAGGY}`,
      ['11 weapon/implausible'],
    ],
    ['the whole file', `${HEAVY}\n${DRAGGY}\n# fl-ignore-file weapon/implausible`, []],
    ['after a note', `${HEAVY} # full # fl-ignore weapon/*: it is a ferry tank\n${DRAGGY}`, ['8 weapon/implausible']],
    [
      'several codes',
      `# fl-ignore schema/unknown-key, weapon/implausible\n${HEAVY}\ndrag_factor = 0`,
      ['7 silence/unused'],
    ],
    [
      'nothing, in a sentence',
      `${HEAVY} # try fl-ignore weapon/implausible\ndrag_factor = 0`,
      ['7 weapon/implausible'],
    ],
    ['nothing, without a code', `${HEAVY} # fl-ignore\ndrag_factor = 0`, ['7 weapon/implausible', '7 silence/no-code']],
    [
      'nothing, in a string',
      `${HEAVY}\ndrag_factor = 0\nx = "# fl-ignore-file weapon/*"`,
      ['7 weapon/implausible', '9 schema/unknown-key'],
    ],
    [
      'nothing, in a long string',
      `${HEAVY}\ndrag_factor = 0\nx = '''\n# fl-ignore-file weapon/*\n'''`,
      ['7 weapon/implausible', '9 schema/unknown-key'],
    ],
  ])('silences %s', async (_, load, expected) => {
    expect(brief(await weapon(load))).toEqual(expected);
  });

  it('suggests the code that is there for a misspelt one', async () => {
    const { diagnostics } = await weapon(`${HEAVY} # fl-ignore weapon/implausable\ndrag_factor = 0`);
    expect(diagnostics[1]).toMatchObject({ code: 'silence/unused', hint: 'Did you mean "weapon/implausible"?' });
  });

  it.each(['# fl-ignore a/b\ndrag_factor = 0', 'drag_factor = 0  # fl-ignore a/b'])(
    'offers to remove %j',
    async (line) => {
      const { diagnostics, documents } = await weapon(`weight_lb = 100\n${line}`);
      const [{ fix }] = diagnostics;
      expect(fix.safe).toBe(false);
      expect(documents.get('tank.toml').apply(fix.edits).text).toMatch(/\nweight_lb = 100\ndrag_factor = 0\n$/);
    },
  );
});

describe('in a pack', async () => {
  const pack = await loadWorkspace(folderTree(`${samples}/fighters-legacy`));

  it('silences a problem that takes other files to find, and notices when it is gone', () => {
    const text = pack.documents.get('weapons/dart.toml').text;
    const ignoring = pack.with('weapons/dart.toml', text.replace('mesh ', '# fl-ignore pack/missing-asset\nmesh '));
    expect(brief(ignoring)).toEqual(['8 silence/unused']);
    const lacking = ignoring.with('aircraft/dart.glb', undefined);
    expect(lacking.diagnostics).toEqual([]);
    expect(lacking.silenced).toMatchObject([{ by: 'comment', diagnostic: { code: 'pack/missing-asset' } }]);
  });

  it('silences a problem of the whole file from its header', () => {
    const stray = TANK.replace('demo:tank', 'demo:stray');
    expect(brief(pack.with('units/stray.toml', stray))).toEqual(['1 pack/misplaced-file']);
    expect(brief(pack.with('units/stray.toml', `# fl-ignore pack/misplaced-file\n${stray}`))).toEqual([]);
  });
});

describe.each([
  ['fighters-legacy', 'entities/hawk.toml', ['# ']],
  ['fighters-legacy', 'aircraft/hawk/hawk.toml', ['# ']],
  ['fighters-legacy', /^missions\/.*yaml$/, ['# ']],
  ['fighters-legacy', 'ai/patrol.lua', ['-- ']],
  ['sots', 'Weapons/bal_slug.weapon', ['// ']],
  ['sots', 'TechTree/MasterTechList.tech', ['// ']],
  ['sots', 'Weapons/_weapons.txt', ['// ']],
  ['sots', 'Weapons/_turrets.txt', ['// ']],
  ['sots', 'Locale/EN/Strings.csv', ['# ']],
  ['force-engine', 'quarry.tfem', ['// ', '# ', '/* ']],
  ['force-engine', 'depot/DEPOT.LEV', ['# ']],
  ['force-engine', 'depot/DEPOT.O', ['# ', '/* ']],
  ['force-engine', 'depot/DEPOT.INF', ['# ', '// ', '/* ']],
  ['outlaws', 'RANCH.LVT', ['# ']],
  ['outlaws', 'RANCH.OBT', ['# ']],
])('in %s %s', (folder, name, markers) => {
  it.each(markers)('is read from a %s comment wherever one may go', async (marker) => {
    const { documents } = await loadWorkspace(folderTree(`${samples}/${folder}`));
    const [, document] = [...documents].find(([path]) => name === path || name.test?.(path));
    const comment = `${marker}fl-ignore no/such${marker === '/* ' ? '*/' : ''}`;
    const ends = [...document.text.matchAll(/\r?\n/g)].slice(0, 40).map(({ index }) => index);
    let places = 0;
    for (const [at, text] of ends.flatMap((end) => [
      [end, ` ${comment}`],
      [end, `\n${comment}`],
    ])) {
      const commented = document.apply([{ start: at, end: at, text }]);
      const isComment =
        equal(commented.value, document.value) && commented.diagnostics.length === document.diagnostics.length;
      // In a CSV file a # is a comment only at the start of a line.
      if (!isComment || (name === 'Locale/EN/Strings.csv' && text[0] === ' ')) continue;
      places++;
      const found = applyComments(commented, []).problems.map(({ start, end }) => commented.text.slice(start, end));
      expect(found, commented.text.slice(Math.max(0, at - 40), at + 40)).toEqual(['no/such']);
    }
    expect(places).toBeGreaterThan(3);
  });
});

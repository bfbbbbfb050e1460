import { readFileSync } from 'node:fs';
import { blend } from '@fl/blend';
import { exampleBlend } from '@fl/blend/example';
import { bestFormat, candidate } from '@fl/core/format';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../test-corpus.fixture';
import { exampleShip, setting, tagged } from './example-ship';
import { aetheriaEntity, parse, resolve } from './index';

const found = (...changes) =>
  parse(exampleShip(...changes)).diagnostics.map(({ code, message }) => `${code.replace('aetheria/', '')}: ${message}`);
const linking = (collection, object) => (the) => the(collection).objects.push(object);
const adding = (collection, object) => (the, ship) => {
  ship.objects.push(object);
  the(collection).objects.push(object.name);
};
const studio = (the, ship) => {
  ship.collections.push({ ...tagged('Studio', 'preview'), objects: [] });
  the('Dart').children.push('Studio');
};
const piece = (name, piece_id, mass_fraction) => ({
  ...tagged(name, 'destruction-piece', {
    'destruction.piece_id': piece_id,
    'destruction.body_id': 'debris',
    'destruction.mass_fraction': mass_fraction,
  }),
  mesh: 'Wedge',
});

describe('in each variant', () => {
  it.each([
    ['mass', linking('Gunship', 'Bow'), /^mass-sum: .* 0\.5 in variant "scout", not 1/],
    ['joint bodies', linking('Gunship', 'Door Proxy'), /^joint-bodies: .*"door".* in variant "scout"/],
    [
      'LOD 0',
      (the) => {
        the('Gunship').objects.push('Hull', 'Cooler');
      },
      /^lod-zero: .* in variant "scout"/,
    ],
  ])('checks %s', (_, change, problem) => expect(found(change)).toEqual([expect.stringMatching(problem)]));

  it('lets variants swap a piece for another of the same id', () => {
    const swap = [adding('Halves', piece('Ram', 'bow', 0.5)), linking('Gunship', 'Ram'), linking('Scout', 'Bow')];
    expect(found(...swap)).toEqual([]);
  });

  it('lets a variant leave a gap in a bank', () => expect(found(linking('Gunship', 'Tube 0'))).toEqual([]));

  it('refuses an object that is only in a variant', () => {
    expect(found(adding('Scout', tagged('Stray', 'entity-root')))).toEqual([
      expect.stringMatching(/^variant-membership: Object "Stray" .* no role collection/),
    ]);
  });
});

it.each([
  ['0.5000009', 0],
  ['0.500002', 1],
])('checks shares of 0.5 and %s to within a millionth', (share, problems) => {
  expect(found(setting('Bow', 'destruction.mass_fraction', Number(share)))).toHaveLength(problems);
});

it('has one namespace of ids over all kinds', () => {
  for (const name of ['Proxies', 'Door', 'Paint', 'orm', 'Open']) {
    expect(found(setting(name, 'id', 'hull')), name).toEqual([expect.stringMatching(/^id-unique: /)]);
  }
});

it('reports every problem, not the first', () => {
  const changes = [
    setting('Dart', 'units', 'feet'),
    setting('Gun', 'socket.size', undefined),
    setting('Door', 'joint.kind', 'ball'),
  ];
  expect(found(...changes).map((line) => line.split(':')[0])).toEqual([
    'root-frame',
    'hardpoint-fields',
    'joint-fields',
  ]);
});

it('needs no more than a root and LOD 0', () => {
  const bare = (the, ship) => {
    the('Dart').children = ['Visuals'];
    ship.actions = [];
  };
  expect(found(bare)).toEqual([]);
  expect(resolve(parse(exampleShip(bare)))).toMatchObject({ variants: [], nodes: [{ id: 'hull', lod: 0 }] });
});

it('neither checks nor exports previews, nor what lies outside the root', () => {
  const document = parse(
    exampleShip(studio, adding('Studio', { name: 'Lamp' }), (_, ship) =>
      ship.objects.push(tagged('Hull Copy', 'nonsense')),
    ),
  );
  expect(document.diagnostics).toEqual([]);
  expect(resolve(document)).toEqual(resolve(parse(exampleShip())));
  expect(aetheriaEntity.counts(document)).toEqual({ objects: 13, variants: 2, sockets: 2, ports: 3, colliders: 2 });
});

describe('a hostile entity', () => {
  it('may not have variants without end', () => {
    const change = (the, ship) => {
      for (let index = 0; index < 999; index++) {
        const keys = { 'variant.variant_id': `v${index}`, 'variant.hull_id': 'demo/dart', 'variant.display_name': 'V' };
        ship.collections.push(tagged(`v${index}`, 'variant', keys));
        the('Variants').children.push(`v${index}`);
      }
    };
    expect(found(change)).toEqual([
      expect.stringMatching(/one of 1001 variants, but the limit for a hull family is 1000/),
    ]);
  });

  it('may have collections in a circle', () => {
    expect(found((the) => the('Wrecks').children.push('Dart', 'Wrecks'))).toEqual([]);
  });

  it.each([
    ['frames', 1e9, 0, /a clip is 100000 frames/],
    ['poses', 100_000, 30, /an entity is 2000000/],
  ])('may not ask for more %s than can be sampled', (_, lastFrame, bones, limit) => {
    const change = (the, ship) => {
      the('Open').lastFrame = lastFrame;
      for (let index = 0; index < bones; index++) {
        ship.armatures[0].bones.push(tagged(`b${index}`, 'bone'));
        the('Open').paths.push(`pose.bones["b${index}"].scale`);
      }
    };
    expect(found(change)).toEqual([expect.stringMatching(limit)]);
  });
});

it('claims a .blend only if it has properties of the contract', () => {
  const idOf = (bytes) => bestFormat([blend, aetheriaEntity], candidate('a.blend', bytes)).id;
  expect(idOf(readFileSync(`${samples}/aetheria/skiff.blend`))).toBe('aetheria-entity');
  expect(idOf(exampleBlend({ objects: [{ name: 'aetheria', properties: { role: 'visual' } }] }))).toBe('blend');
});

describe('the picture', () => {
  const titles = (svg) => [
    ...new Set(Array.from(svg.matchAll(/<g class="\w+"[^>]*>\s*<title>(.*?)<\/title>/g), ([, name]) => name)),
  ];
  const dart = parse(exampleShip());

  it('shows what its variant has', () => {
    const common = ['Hull', 'Hull Proxy', 'Door Proxy', 'Cooler', 'Thruster', 'Tube 0', 'Tube 1'];
    expect(titles(aetheriaEntity.render(dart))).toEqual(common);
    expect(titles(aetheriaEntity.render(dart, { variant: 'gunship' })).sort()).toEqual([...common, 'Gun'].sort());
  });

  it('keeps markup in a name as text', () => {
    const svg = aetheriaEntity.render(parse(exampleShip(setting('Scout', 'variant.display_name', '<script>'))));
    expect(svg).toContain('&lt;script');
    expect(svg).not.toContain('<script');
  });

  it('lists the variants when asked for another', () => {
    expect(() => aetheriaEntity.render(dart, { variant: 'tug' })).toThrow('The entity has "scout", "gunship".');
  });
});

it.skipIf(!hasCorpus)('gives each mutant one error, for its rule and subject', () => {
  const verdicts = JSON.parse(readFileSync(`${corpus}/aetheria/reference/verdicts.json`, 'utf8'));
  const mutants = Object.entries(verdicts).filter(([, { valid }]) => !valid);
  expect(mutants).toHaveLength(12);
  for (const [path, { rule, subject }] of mutants) {
    expect(parse(readFileSync(`${corpus}/aetheria/${path}`)).diagnostics, path).toMatchObject([
      { code: `aetheria/${rule}`, severity: 'error', location: expect.stringContaining(`"${subject}"`) },
    ]);
  }
});

describe('hints', () => {
  const accepting = (category) => found(setting('Gun', 'socket.accepts', category));
  const shaped = (shape, ...size) =>
    found(setting('Hull Proxy', 'collider.shape', shape), (the, ship) => {
      const positions = [[0, 0, 0], ...size.map((extent, axis) => [0, 0, 0].with(axis, extent))];
      ship.meshes.push({ name: 'Proxy', positions, faces: [[1, 2, 3]] });
      the('Hull Proxy').mesh = 'Proxy';
    });

  it.each(['waepon', 'Weapon', 'radiators', 'utilty'])('takes the category %s for a typo', (category) => {
    expect(accepting(category)).toEqual([expect.stringMatching(/^socket-accepts/)]);
  });

  it.each(['shield', 'reactor', 'sensor', 'weapon.heavy'])('lets the category %s be', (category) => {
    expect(accepting(category)).toEqual([]);
  });

  it.each([
    ['sphere', [1, 6, 1], 1],
    ['sphere', [2, 2, 0], 1],
    ['sphere', [1.79, 1.7, 2], 0],
    ['capsule', [1, 6, 1.1], 0],
    ['capsule', [3, 6, 0.2], 1],
    ['box', [3, 6, 0.2], 0],
  ])('gives a %s of %j %i warnings', (shape, size, count) => {
    expect(shaped(shape, ...size)).toEqual(Array(count).fill(expect.stringMatching(/^collider-fit/)));
  });
});

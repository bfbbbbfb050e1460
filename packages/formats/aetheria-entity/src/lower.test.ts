import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packedBytesOf } from '@fl/blend';
import { memoryTree } from '@fl/core';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../test-corpus.fixture';
import { exampleShip, setting } from './example-ship';
import { parse } from './index';
import { lower } from './lower';
import { artifactKey, contentHash, spellSingle } from './lower/envelope';

const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const json = (bytes) => JSON.parse(Buffer.from(bytes).toString());
const hashes = ({ files }) => Object.fromEntries([...files].map(([path, bytes]) => [path, sha256(bytes)]));
const artifacts = (lowered) =>
  Object.keys(hashes(lowered))
    .filter((path) => path.startsWith('artifacts/'))
    .sort();

const skiff = parse(readFileSync(`${samples}/aetheria/skiff.blend`));
const lowered = await lower(skiff);
const [raider, tug] = lowered.packages.map((one) => one.package);
const nodeOf = (id) => raider.Nodes.find(({ NodeId }) => NodeId === id);
const assetOf = (id) => raider.Assets.find(({ AssetId }) => AssetId === id);
const componentOf = (id, name) =>
  nodeOf(id).Components.find(({ Type }) => Type === `gamecult.prefab.${name}.v1`).Properties;

describe('a package', () => {
  it('holds the common objects and those of its variant, and no preview', () => {
    const only = (one, other) =>
      one.Nodes.map(({ NodeId }) => NodeId).filter((id) => !other.Nodes.some(({ NodeId }) => NodeId === id));
    expect(lowered.packages.map(({ path }) => path)).toEqual(['raider.prefab.json', 'tug.prefab.json']);
    expect(raider).toMatchObject({ fl: 1, PrefabId: 'samples/skiff/raider', Version: '1.2.0' });
    expect([only(raider, tug), only(tug, raider)]).toEqual([['nose-gun', 'tube-0', 'tube-1'], ['winch']]);
    expect(nodeOf('camera')).toBeUndefined();
    expect(tug.Assets).toEqual(raider.Assets);
  });

  it('has no dangling id, and names each file by its hash', () => {
    for (const { ParentNodeId, MeshAssetId, MaterialAssetIds } of raider.Nodes) {
      if (ParentNodeId) expect(nodeOf(ParentNodeId)).toBeDefined();
      for (const id of [MeshAssetId, ...MaterialAssetIds].filter(Boolean)) expect(assetOf(id)).toBeDefined();
    }
    for (const { ContentHash, Metadata } of raider.Assets) {
      expect(sha256(lowered.files.get(Metadata.path))).toBe(ContentHash);
      expect(Metadata.path).toContain(ContentHash);
    }
    expect(nodeOf('fin-port').MeshAssetId).toBe(nodeOf('fin-starboard').MeshAssetId);
  });

  it('has the sizes that the colliders were modelled with', () => {
    const near = (number) => expect.closeTo(number, 5);
    const numbers = (id, key) => componentOf(id, 'collider')[key].split(',').map(Number);
    expect(numbers('ramp-proxy', 'size')).toEqual([0.8, 1, 0.1]);
    expect(numbers('hull-proxy', 'center')).toEqual([0, -0.5, 0]);
    expect(numbers('canopy-proxy', 'radius')).toEqual([near(0.5)]);
    expect([...numbers('tank-proxy', 'radius'), ...numbers('tank-proxy', 'height')]).toEqual([near(0.25), near(1.5)]);
    expect(componentOf('tank-proxy', 'collider')).toMatchObject({
      shape: 'capsule',
      axis: 'local:Z',
      trigger: 'false',
    });
  });

  it('has the other five components, and levels of detail', () => {
    expect(componentOf('nose-gun', 'socket')).toMatchObject({ accepts: 'weapon', size: 'small', region_id: 'hull' });
    expect(componentOf('tube-1', 'port')).toEqual({ kind: 'missile', group_id: 'tubes', sequence: '1' });
    expect(componentOf('thruster-0', 'emission_surface')).toEqual({
      group_id: 'main',
      flow_axis: 'local:-Y',
      area: '0.352',
    });
    expect(componentOf('half-port', 'destruction_piece')).toMatchObject({ set_id: 'halves', mass_fraction: '0.6' });
    expect(componentOf('bone.ramp', 'joint')).toMatchObject({ kind: 'hinge', child_body_id: 'ramp', limit_min: '-40' });
    expect(['hull', 'hull-far'].map((id) => nodeOf(id).Metadata.lod)).toEqual(['0', '1']);
  });

  it('carries paint, and textures as they were packed', () => {
    const file = (id) => lowered.files.get(assetOf(id).Metadata.path);
    expect(json(file('material.paint'))).toMatchObject({
      fl: 1,
      paint: {
        model: 'palette-mask-rgb-v1',
        palette: { primary: [0.1, 0.4, 0.3, 1], secondary: [0.9, 0.9, 0.8, 1], tertiary: [0.7, 0.2, 0.1, 1] },
        mask: 'texture.paint_mask',
        channels: { r: 'palette-primary', g: 'palette-secondary', b: 'palette-tertiary', a: 'paint-coverage' },
      },
    });
    expect(json(file('material.glass'))).toMatchObject({ baseColor: [0.25, 0.5, 0.75, 1], roughness: 0.125 });
    expect(file('texture.orm')).toEqual(packedBytesOf(skiff, 'Hull orm'));
  });

  it('follows its JSON Schema, which refuses a mistyped component', () => {
    const validate = new Ajv().compile(json(lowered.files.get('prefab.schema.json')));
    const stored = () => json(lowered.files.get('raider.prefab.json'));
    expect(validate(stored()), JSON.stringify(validate.errors)).toBe(true);
    for (const change of [{ size: '1,2' }, { trigger: 'maybe' }, { shape: 'cone' }, { extra: '1' }]) {
      const broken = stored();
      Object.assign(broken.Nodes.find(({ Kind }) => Kind === 'collider').Components[0].Properties, change);
      expect(validate(broken), JSON.stringify(change)).toBe(false);
    }
  });
});

describe('the content hash', () => {
  it("covers CultMesh's text, written out here from its description", () => {
    const asset = (AssetId) => ({
      AssetId,
      Role: 'mesh',
      CdnManifestRecordKey: 'k',
      ContentHash: 'h',
      MimeType: 'm',
      Metadata: {},
    });
    const node = {
      ...{ NodeId: 'n', Name: 'Ñ', ParentNodeId: '', Kind: 'mesh', MeshAssetId: 'a', MaterialAssetIds: ['y', 'x'] },
      Transform: { Position: [0.5, -2, 0.00001], Rotation: [0, 0, 0, 1], Scale: [1, 1, 1] },
      Components: [
        { Type: 'u', Properties: {} },
        { Type: 't', Properties: { b: '2', a: '1' } },
      ],
      ...{ Tags: [], Metadata: { lod: '0' } },
    };
    const prefab = {
      ...{
        PrefabId: 'p',
        Version: '1',
        SourceTool: 'fl',
        SourceScene: 'S',
        SourceCollection: 'C',
        CreatedAtUtc: 'now',
      },
      ...{ Assets: [asset('a'), asset('B')], Nodes: [node], Tags: ['z', 'q'], Metadata: { y: '2', x: '1' } },
    };
    const text = [
      'p␟1␟fl␟S␟C␟',
      'asset␞B␞mesh␞k␞h␞m␞␟asset␞a␞mesh␞k␞h␞m␞␟',
      'node␞n␞Ñ␞␞mesh␞0.5,-2,1E-05␞0,0,0,1␞1,1,1␞a␞x,y␞t=a=1|b=2|u=␞␞lod=0␟',
      'q,z␟x=1|y=2',
    ].join('');
    expect(contentHash(prefab)).toBe(sha256(text.replaceAll('␟', '\x1f').replaceAll('␞', '\x1e')));
  });

  it('can be worked out again from the stored file', () => {
    expect(contentHash(json(lowered.files.get('tug.prefab.json')))).toBe(tug.ContentHash);
  });

  it('spells small floats and record keys as .NET does', () => {
    expect([0.0001, -4.371139e-8, 1234.5].map(spellSingle)).toEqual(['0.0001', '-4.371139E-08', '1234.5']);
    expect(artifactKey('/Ships/Dart 2/', ' ', 'h')).toBe('mesh:cdn:artifact:ships-dart-2:unversioned:h');
  });
});

describe('the same bytes come', () => {
  it('from lowering twice, compressed or not', async () => {
    expect(hashes(await lower(parse(skiff.content, { path: 'elsewhere/other.blend' })))).toEqual(hashes(lowered));
  });

  it('for every artifact after renaming every object, mesh, material, image and action', async () => {
    const bytes = Buffer.from(skiff.content);
    for (const kind of ['objects', 'meshes', 'materials', 'images', 'actions']) {
      for (const index of skiff.value[kind].keys()) {
        bytes.write(`Renamed ${99 - index}\0`, skiff.node([kind, index, 'name']).start + 2);
      }
    }
    const renamed = await lower(parse(bytes));
    expect(renamed.packages[0].package.Nodes.find(({ NodeId }) => NodeId === 'hull').Name).toMatch(/^Renamed/);
    expect(artifacts(renamed)).toEqual(artifacts(lowered));
  });

  it('whatever the order of the objects', async () => {
    const reversed = exampleShip((_, ship) => ship.objects.reverse());
    expect(hashes(await lower(parse(reversed)))).toEqual(hashes(await lower(parse(exampleShip()))));
  });

  it.skipIf(!hasCorpus)('from the fixture however it was saved', async () => {
    const read = (name) => lower(parse(readFileSync(`${corpus}/aetheria/${name}.blend`)));
    const [plain, ...others] = await Promise.all(['fixture-4.3', 'fixture-4.3-gzip', 'fixture-4.3-zstd'].map(read));
    expect(
      plain.packages.map((one) => one.package.Nodes.filter(({ Metadata }) => !/bone|joint/.test(Metadata.role)).length),
    ).toEqual([25, 25]);
    for (const other of others) expect(hashes(other)).toEqual(hashes(plain));
  });
});

const outside = (filepath) => (the) => Object.assign(the('orm'), { packed: undefined, filepath });

it.each([
  ['a dangling id', setting('Rigs', 'action_id', 'gone'), 'payload-present'],
  ['a duplicate id', setting('Gun', 'id', 'hull'), 'id-unique'],
  ['an unsupported intent', (the) => Object.assign(the('Gun'), { constraints: ['Track To'] }), 'unsupported'],
  ['open mass', setting('Bow', 'destruction.mass_fraction', 0.25), 'mass-sum'],
  ['a joint without a body', setting('Door Proxy', 'collider.body_id', 'hull'), 'joint-bodies'],
  ['a missing texture', outside('//orm.png'), 'payload-present'],
  ['a texture outside its folder', outside('//../orm.png'), 'payload-present'],
  [
    'a texture that is no PNG',
    (the) => Object.assign(the('orm'), { packed: Uint8Array.of(0xff, 0xd8) }),
    'unsupported',
  ],
  ['a damaged PNG', (the) => Object.assign(the('orm'), { packed: the('orm').packed.slice(0, 45) }), 'payload-present'],
])('refuses %s', async (_, change, code) => {
  const result = await lower(parse(exampleShip(change)), { folder: memoryTree({}) });
  expect(result).toMatchObject({ ok: false, packages: [], files: new Map() });
  expect(result.diagnostics.filter(({ severity }) => severity === 'error').map((one) => one.code)).toEqual([
    `aetheria/${code}`,
  ]);
});

it('reads a texture from beside the file, as Windows spells its path', async () => {
  const png = packedBytesOf(skiff, 'Hull orm');
  const folder = memoryTree(new Map([['maps/orm.png', png]]));
  const { files } = await lower(parse(exampleShip(outside('//maps\\orm.png'))), { folder });
  expect(files.get(`artifacts/${sha256(png)}.png`)).toEqual(png);
});

it.each([
  ['../Up', '../up'],
  ['nul', 'NUL'],
])('keeps the variants %s and %s apart, and inside the folder', async (...ids) => {
  const changes = ['Scout', 'Gunship'].map((name, index) => setting(name, 'variant.variant_id', ids[index]));
  const paths = (await lower(parse(exampleShip(...changes)))).packages.map(({ path }) => path);
  expect(new Set(paths).size).toBe(2);
  for (const path of paths) expect(path).toMatch(/^[a-z-]+\+[0-9a-f]{12}\.prefab\.json$/);
});

import { readFileSync } from 'node:fs';
import { fromColumns, multiply, transformPoint } from '@fl/blend/internal';
import { memoryTree } from '@fl/core';
import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { exampleShip, setting } from '../example-ship';
import { parse, resolve } from '../index';
import { assemble } from '../lower';

const fromGltf = ([x, y, z]) => [x, -z, y];
const the = (items, name) => items.find((item) => item.name === name);
const rowsOf = (accessor) => Array.from({ length: accessor.getCount() }, (_, index) => accessor.getElement(index, []));
const read = async ({ bytes }) => (await new WebIO().readBinary(bytes)).getRoot();
const boundsOf = (points) =>
  [Math.min, Math.max].flatMap((pick) => [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis]))));

/** Where a viewer draws a node's vertices. At rest, every joint of a skin must put them in the same place. */
function placements(node) {
  const points = node
    .getMesh()
    .listPrimitives()
    .flatMap((primitive) => rowsOf(primitive.getAttribute('POSITION')));
  const skin = node.getSkin();
  const worldOf = (one) => fromColumns(one.getWorldMatrix());
  const matrices = skin
    ? skin
        .listJoints()
        .map((joint, index) =>
          multiply(worldOf(joint), fromColumns(skin.getInverseBindMatrices().getElement(index, []))),
        )
    : [worldOf(node)];
  return matrices.map((matrix) => points.map((point) => fromGltf(transformPoint(matrix, point))));
}

const outside = (hasCorpus ? ['fixture-4.3', 'sampler-3.4'] : []).map((name) => [
  name,
  `${corpus}/aetheria/${name}.blend`,
  `${corpus}/aetheria/reference/${name}.json`,
]);

describe.each([['skiff', `${samples}/aetheria/skiff.blend`, `${samples}/reference/aetheria/skiff.json`], ...outside])(
  '%s',
  (_, file, reference) => {
    const document = parse(readFileSync(file));
    const dump = JSON.parse(readFileSync(reference, 'utf8'));
    const entity = resolve(document);
    const variants = entity.variants.length > 0 ? entity.variants : [{ nodes: entity.nodes.map(({ id }) => id) }];

    it.each(variants)(
      "has the visuals of variant $variantId where Blender has them, and passes Khronos's validator",
      async ({ variantId, nodes }) => {
        const model = await assemble(document, { variant: variantId });
        expect(model.diagnostics).toEqual([]);
        const { messages } = (await validateBytes(model.bytes)).issues;
        // Viewers work out tangents by themselves.
        expect(messages.filter(({ severity, code }) => severity <= 1 && !code.includes('GENERATED_TANGENT'))).toEqual(
          [],
        );

        const root = await read(model);
        expect(
          root
            .listNodes()
            .flatMap((node) => node.getExtras().id ?? [])
            .sort(),
        ).toEqual(nodes.toSorted());
        expect(root.listAnimations()).toHaveLength(entity.clips.length);
        const drawn = root.listNodes().filter((node) => node.getMesh());
        const visuals = entity.nodes.filter(({ id, lod }) => lod === 0 && nodes.includes(id));
        expect(drawn.map((node) => node.getMesh().getName()).sort()).toEqual(visuals.map(({ name }) => name).sort());
        for (const node of drawn) {
          const object = the(dump.objects, node.getMesh().getName());
          const expected = boundsOf(
            the(dump.meshes, object.data).positions.map((point) => transformPoint(object.matrixWorld, point)),
          );
          for (const points of placements(node))
            expect(boundsOf(points), object.name).toEqual(expected.map((value) => expect.closeTo(value, 4)));
        }
      },
    );
  },
);

it('gives a material its maps, and a socket its facts', async () => {
  const document = parse(readFileSync(`${samples}/aetheria/skiff.blend`));
  const root = await read(await assemble(document, { variant: 'tug' }));
  const painted = root.listMaterials().find((material) => material.getBaseColorTexture());
  const maps = [
    painted.getBaseColorTexture(),
    painted.getNormalTexture(),
    painted.getOcclusionTexture(),
    painted.getEmissiveTexture(),
  ];
  expect(new Set(maps.filter(Boolean)).size).toBe(4);
  expect(root.listTextures()).toHaveLength(4);
  expect(
    root
      .listNodes()
      .find((node) => node.getName() === 'Winch')
      .getExtras(),
  ).toMatchObject({ role: 'socket', socket: { accepts: 'utility' } });
});

it('warns of a texture that it cannot read, and still gives the model', async () => {
  const document = parse(
    exampleShip((part) => Object.assign(part('normal'), { packed: undefined, filepath: '//maps/normal.png' })),
  );
  const { bytes, diagnostics } = await assemble(document, { folder: memoryTree({}) });
  expect(bytes).toBeDefined();
  expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringContaining('maps/normal.png') }]);
});

it('gives no model of an entity with errors, or of a variant that does not exist', async () => {
  expect(await assemble(parse(exampleShip(setting('Gun', 'id', undefined))))).toMatchObject({
    bytes: undefined,
    diagnostics: [{ severity: 'error' }],
  });
  await expect(assemble(parse(exampleShip()), { variant: 'barge' })).rejects.toThrow(
    'The variant "barge" does not exist',
  );
});

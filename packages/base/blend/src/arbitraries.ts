import { gzip } from '@fl/archive/compression';
import { type Generators, keys, texts } from '@fl/testing';
import fc from 'fast-check';
import { exampleBlend, type Sketch } from './example';
import { blend as format } from './format';
import type { Blend, Properties, Property } from './types';

/** Blender ends a string at its first NUL, and UTF-8 has no lone surrogates. */
const isStorable = (text: string): boolean => !/[\0\p{Surrogate}]/u.test(text);

const names = keys.filter((key) => isStorable(key) && new TextEncoder().encode(key).length < 64);
const numbers = fc.oneof(fc.integer(), fc.double({ noNaN: true }));

function groupsOf(members: fc.Arbitrary<Property>): fc.Arbitrary<Properties> {
  return fc.array(fc.tuple(names, members), { maxLength: 4 }).map((entries) => Object.fromEntries(entries));
}

const { property } = fc.letrec<{ property: Property }>((tie) => ({
  property: fc.oneof(
    { maxDepth: 2 },
    texts.filter(isStorable),
    numbers,
    fc.boolean(),
    fc.uint8Array({ maxLength: 6 }),
    fc.array(numbers, { maxLength: 4 }),
    fc.array(fc.boolean(), { maxLength: 4 }),
    fc.array(tie('property'), { maxLength: 3 }),
    groupsOf(tie('property')),
  ),
}));

/** Custom properties of every kind that can be written. */
export const properties: fc.Arbitrary<Properties> = groupsOf(property);

/** Every form of the container, under one version number so that the files have the same value. */
export const headers: fc.Arbitrary<string> = fc.constantFrom(
  'BLENDER-v403',
  'BLENDER_v403',
  'BLENDER-V403',
  'BLENDER_V403',
  'BLENDER17-01v0403',
);

const owners = fc.record({ collection: properties, object: properties, bone: properties });

function sketch({ collection = {}, object = {}, bone = {} }: Partial<Record<string, Properties>>): Sketch {
  const positions = [
    [0, 0, 0],
    [1, 0, 0],
    [0, 0, 2],
  ];
  return {
    collections: [{ name: 'Boat', objects: ['Sail'], properties: collection }],
    objects: [{ name: 'Sail', mesh: 'Sail', location: [1, 2, 3], properties: object }],
    meshes: [{ name: 'Sail', positions, faces: [[0, 1, 2]] }],
    armatures: [{ name: 'Rig', bones: [{ name: 'Boom', properties: bone }] }],
  };
}

/** The values of one small scene. They differ only in what can be edited: the custom properties. */
export const values: fc.Arbitrary<Blend> = owners.map(({ collection, object, bone }) => {
  const file = structuredClone(format.parse(exampleBlend(sketch({}))).value) as Blend;
  for (const item of file.collections) item.properties = collection;
  for (const item of file.objects) item.properties = object;
  for (const item of file.armatures.flatMap(({ bones }) => bones)) item.properties = bone;
  return file;
});

/** Files of that scene, plain or compressed. */
export const layouts: fc.Arbitrary<Uint8Array> = fc
  .tuple(owners, headers, fc.boolean())
  .map(([owned, header, isCompressed]) => {
    const bytes = exampleBlend({ ...sketch(owned), header });
    return isCompressed ? gzip(bytes) : bytes;
  });

/** The generators of `.blend` files. fl writes no new one, so there is no `valid`. */
export const blend: Omit<Generators<Blend>, 'valid'> = { formatId: format.id, values, layouts };

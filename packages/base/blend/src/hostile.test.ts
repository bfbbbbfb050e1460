import { readFileSync } from 'node:fs';
import { gzip } from '@fl/archive/compression';
import { concatBytes } from '@fl/core/format';
import { expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { BlendFile } from './container/blend-file';
import { printBlock } from './container/blocks';
import { readHeader } from './container/header';
import { Struct } from './container/struct';
import { exampleBlend } from './example';
import { parse } from './index';

const skiff = parse(readFileSync(`${samples}/aetheria/skiff.blend`));
const HEADER = new TextEncoder().encode('BLENDER-v403');
const HUGE = 2 ** 31 - 1;
const summary = ({ diagnostics }) => diagnostics.map(({ code, message }) => `${code}: ${message}`);

/** The sample after a change to one datablock, named with its two letters. */
function tampered(name, change) {
  const file = new BlendFile(skiff.content.slice());
  const open = (owner, type) => Struct.in(file, owner, owner.head, type);
  change(open(file.datablocks.find((owner) => open(owner, 'ID').text('name') === name)));
  return parse(file.bytes);
}

const groupOf = (struct) => struct.child('id').follow('properties');
const membersOf = (struct) => groupOf(struct).child('data').list('group', 'IDProperty');
const loop = (item) => item.setAddress('next', item.block.address);

it.each([
  ['a list of properties in a circle', 'OBHull', (hull) => loop(membersOf(hull)[0]), /is circular/],
  [
    'a list of objects in a circle',
    'GRNear',
    (near) => loop(near.list('gobject', 'CollectionObject')[0]),
    /is circular/,
  ],
  [
    'a group that holds itself',
    'OBHull',
    (hull) => groupOf(hull).child('data').child('group').setAddress('first', groupOf(hull).block.address),
    /contains itself/,
  ],
  [
    'an object that is its own parent',
    'OBHull',
    (hull) => hull.setAddress('parent', hull.block.address),
    /own ancestor/,
  ],
  [
    'a bone that is its own child',
    'ARRig',
    (rig) => {
      const [keel] = rig.list('bonebase', 'Bone');
      keel.child('childbase').setAddress('first', keel.block.address);
    },
    /own ancestor/,
  ],
  ['a pointer to nowhere', 'OBHull', (hull) => hull.child('id').setAddress('properties', 8n), /not in the file/],
  ['a huge string', 'OBHull', (hull) => membersOf(hull)[0].setNumber('len', HUGE), /has room for/],
  ['a huge count of vertices', 'MEHull', (mesh) => mesh.setNumber('totvert', HUGE), /elements \(2147483647\)/],
  ['a negative count of faces', 'MEHull', (mesh) => mesh.setNumber('totpoly', -1), /elements \(-1\)/],
  ['a huge count of layers', 'MEHull', (mesh) => mesh.child('vdata').setNumber('totlayer', HUGE), /has room for/],
  ['a huge count of slots', 'OBHull', (hull) => hull.setNumber('totcol', HUGE), /has room for/],
  [
    'a huge count of keys',
    'ACLower Ramp',
    (clip) => clip.list('curves', 'FCurve')[0].setNumber('totvert', HUGE),
    /has room for/,
  ],
])('names %s, and reads the rest', (_, name, change, reason) => {
  const document = tampered(name, change);
  expect(summary(document)).toEqual([expect.stringMatching(reason)]);
  expect(document.diagnostics[0]).toMatchObject({
    code: 'blend/damaged',
    message: expect.stringContaining(name.slice(2)),
  });
  expect(document.value.images).toEqual(skiff.value.images);
});

it('stops inflating at the limit', () => {
  const { diagnostics } = parse(gzip(concatBytes([HEADER, new Uint8Array(2 ** 21)])), {
    limits: { inflatedBytes: 2 ** 20 },
  });
  expect(diagnostics).toMatchObject([
    { code: 'limit/exceeded', hint: expect.stringContaining('--limit inflatedBytes') },
  ]);
});

it('does not take a run of zeros for blocks', () => {
  expect(summary(parse(concatBytes([HEADER, new Uint8Array(2400)])))).toEqual([
    'blend/truncated: The file cannot be read: it is incomplete after byte 12 of 2412.',
  ]);
});

it.each([
  [
    'empty blocks',
    () => {
      const block = printBlock(
        { code: 'DATA', address: 1n, struct: 0, count: 1 },
        new Uint8Array(),
        readHeader(HEADER),
      );
      return concatBytes([HEADER, ...Array(10_000).fill(block)]);
    },
  ],
  ['flags', () => exampleBlend({ objects: [{ name: 'A', properties: { flags: Array(10_000).fill(true) } }] })],
])('refuses more %s than the limit has room for in memory', (_, make) => {
  expect(parse(make(), { limits: { inflatedBytes: 2 ** 20 } }).diagnostics).toMatchObject([
    {
      code: 'limit/exceeded',
      message: expect.stringContaining('more than 8192'),
      hint: expect.stringContaining('inflatedBytes'),
    },
  ]);
});

it('refuses properties that nest past the limit', () => {
  const bytes = exampleBlend({ objects: [{ name: 'A', properties: { a: { b: { c: { d: 1 } } } } }] });
  expect(parse(bytes, { limits: { nesting: 3 } }).diagnostics).toMatchObject([
    { code: 'limit/exceeded', hint: expect.stringContaining('--limit nesting') },
  ]);
});

it('names a file format that it does not know', () => {
  expect(summary(parse(new TextEncoder().encode('BLENDER17-02v0700')))).toEqual([
    'blend/unsupported-version: The file cannot be read: it is in file format 02, but fl supports only 00 and 01.',
  ]);
});

import { readFileSync } from 'node:fs';
import { gzip, isGzip } from '@fl/archive/compression';
import { EditError } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { peekContent } from './codec';
import { exampleBlend } from './example';
import { parse } from './index';

const skiff = parse(readFileSync(`${samples}/aetheria/skiff.blend`));
const the = (items, name) => items.find((item) => item.name === name);
const editHull = (document, change) => document.edit((file) => void change(the(file.objects, 'Hull').properties));

function blocksOf(document) {
  const content = Buffer.from(document.content);
  return [...document.pieces()].map(({ start, end }) => content.toString('latin1', start, end));
}

/** How many blocks are in one file and not in the other. */
function changedBlocks(before, after) {
  const old = blocksOf(before);
  const fresh = blocksOf(after);
  const missing = (blocks, others) => blocks.filter((block) => !others.has(block)).length;
  return { gone: missing(old, new Set(fresh)), made: missing(fresh, new Set(old)) };
}

describe('an edit touches only the blocks that it must', () => {
  it('patches a number in place', () => {
    const edited = skiff.edit((file) => {
      the(file.objects, 'Tube 1').properties['aetheria.port.sequence'] = 7;
    });
    expect(edited.content).toHaveLength(skiff.content.length);
    expect([...edited.content.filter((byte, at) => byte !== skiff.content[at])]).toEqual([7]);
  });

  it.each([
    [
      'a longer string: the property and its text',
      (own) => Object.assign(own, { 'aetheria.id': 'a-far-longer-id' }),
      2,
      2,
    ],
    ['a new string: those two, the property before and the group', (own) => Object.assign(own, { note: 'new' }), 2, 4],
    ['a removed string: the same', (own) => delete own['aetheria.role'], 4, 2],
  ])('%s', (_, change, gone, made) => {
    expect(changedBlocks(skiff, editHull(skiff, change))).toEqual({ gone, made });
  });

  it('leaves no trace of a property that is added and removed', () => {
    const added = editHull(skiff, (own) => Object.assign(own, { rows: [{ name: 'a', at: [1, 2] }, 'b'] }));
    const removed = editHull(added, (own) => delete own.rows);
    expect(Buffer.compare(removed.content, skiff.content)).toBe(0);
  });
});

it('keeps a real number real, and widens a whole one only when it must', () => {
  const start = parse(exampleBlend({ objects: [{ name: 'Hull', properties: { real: 0.5, whole: 1, large: 1 } }] }));
  const edited = editHull(start, (own) => Object.assign(own, { real: 2, whole: 3, large: 2 ** 31 }));
  const kinds = ['real', 'whole', 'large'].map((key) => edited.node(['objects', 0, 'properties', key]).kind);
  expect(kinds).toEqual(['double', 'int', 'double']);
});

it('stores a flag as a number for a Blender that has no flags', () => {
  expect(
    the(editHull(skiff, (own) => Object.assign(own, { armed: true })).value.objects, 'Hull').properties.armed,
  ).toBe(1);
});

it('leaves alone the flags of a file that claims to be from before them', () => {
  const claiming = (document, version) => parse(Buffer.from(document.content).fill(version, 9, 12));
  const flagged = editHull(claiming(skiff, '400'), (own) => Object.assign(own, { armed: true }));
  const edited = editHull(claiming(flagged, '304'), (own) => Object.assign(own, { note: 'x' }));
  expect(the(edited.value.objects, 'Hull').properties).toMatchObject({ armed: true, note: 'x' });
});

it('saves a compressed file with gzip, and a plain one plain', () => {
  const change = (own) => Object.assign(own, { note: 'x' });
  expect(isGzip(editHull(skiff, change).bytes())).toBe(true);
  expect(isGzip(editHull(parse(skiff.content), change).bytes())).toBe(false);
});

it.each([
  ['a transform', (file) => file.objects[0].location.fill(9), /only custom properties/],
  ['a name', (file) => Object.assign(file.objects[0], { name: 'Other' }), /only custom properties/],
  ['the list of objects', (file) => file.objects.pop(), /only custom properties/],
  ['a long key', (file) => Object.assign(file.objects[0].properties, { ['é'.repeat(32)]: 1 }), /63 bytes/],
  ['a link', (file) => Object.assign(file.objects[0].properties, { to: { $link: 'Hull' } }), /only be set in Blender/],
  ['text with a NUL', (file) => Object.assign(file.objects[0].properties, { text: 'a\0b' }), /text/],
])('refuses to change %s', (_, change, message) => {
  const edit = () => skiff.edit((file) => void change(file));
  expect(edit).toThrow(EditError);
  expect(edit).toThrow(message);
});

it('reads bytes as they are now, not as they were when the format was detected', () => {
  const [first, second] = ['A', 'B'].map((name) => gzip(exampleBlend({ objects: [{ name }] })));
  const buffer = new Uint8Array(first.length + second.length);
  buffer.set(first);
  expect(peekContent(buffer.subarray(0, first.length))).toBeInstanceOf(Uint8Array);
  buffer.set(second);
  expect(parse(buffer.subarray(0, second.length)).value.objects[0].name).toBe('B');
});

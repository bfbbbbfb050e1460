import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diff } from './diff';
import { produce } from './draft';
import { EditError } from './edit-error';
import { fromJson, toJson } from './json';
import { DateTime, equal, freeze } from './value';

describe('equality', () => {
  it('ignores key order and the sign of zero', () => {
    expect(equal({ a: 0, b: [Number.NaN] }, { b: [Number.NaN], a: -0 })).toBe(true);
  });

  it.each([
    [1, '1'],
    [[1], { 0: 1 }],
    [{ a: 1 }, { a: 1, b: null }],
    [new DateTime('2001-02-03'), '2001-02-03'],
    [Uint8Array.of(1), Uint8Array.of(2)],
  ])('tells %o from %o', (a, b) => {
    expect([equal(a, b), equal(b, a)]).toEqual([false, false]);
  });
});

describe('JSON', () => {
  it.each([
    [Number.NEGATIVE_INFINITY, { $number: '-Infinity' }],
    [2n ** 63n - 1n, { $bigint: '9223372036854775807' }],
    [new DateTime('07:30:00'), { $date: '07:30:00' }],
    [Uint16Array.of(1, 0x0203), { $uint16: 'AAECAw==' }],
    [{ $date: 'only a key' }, { $record: { $date: 'only a key' } }],
  ])('carries %o', (value, json) => {
    expect(toJson(value)).toEqual(json);
    expect(fromJson(json)).toEqual(value);
  });

  it('keeps __proto__ as a key', () => {
    const text = '{"__proto__":{"polluted":true}}';
    const value = fromJson(JSON.parse(text));
    expect(value.polluted).toBeUndefined();
    expect(JSON.stringify(toJson(value))).toBe(text);
  });

  it('names the place of a malformed tag', () => {
    expect(() => fromJson({ size: [{ $bigint: '1.5' }] })).toThrow(/size\[0\].*\$bigint/);
  });
});

describe('a draft', () => {
  const base = freeze({ kept: { deep: [1] }, list: ['a', 'a', 'b'], pixels: Uint8Array.of(1) });

  it('shares what it did not change, and leaves its base alone', () => {
    const { value } = produce(base, (draft) => {
      draft.list.push(draft.kept.deep[0]);
      draft.pixels[0] = 9;
    });
    expect(value.kept).toBe(base.kept);
    expect([value.list, [...value.pixels]]).toEqual([['a', 'a', 'b', 1], [9]]);
    expect([base.list.length, base.pixels[0]]).toEqual([3, 1]);
  });

  it.each([
    [0, [1, 2]],
    [1, [0, 2]],
  ])('knows which of two equal items went: %i', (index, sources) => {
    const { value, origins } = produce(base, (draft) => draft.list.splice(index, 1));
    expect(diff(base, value, { origins }).changed.get('list').sources).toEqual(sources);
  });

  it.each([
    ['a function', (draft) => draft.list.push(() => 1)],
    ['a gap', (draft) => Object.assign(draft.list, { length: 5 })],
    ['a cycle', (draft) => Object.assign(draft.kept, { self: draft.kept })],
  ])('refuses %s', (_, recipe) => {
    expect(() => produce(base, recipe)).toThrow(EditError);
  });
});

describe('a diff', () => {
  const sources = (before, after) => diff(before, after, { idKeys: ['id'] }).sources;

  it('matches items by id before anything else', () => {
    const a = { id: 'a', x: 1, y: 1 };
    const b = { id: 'b', x: 2, y: 2 };
    expect(sources([a, b], [{ ...a, id: 'b' }])).toEqual([1]);
  });

  it('tells a removed item from its edited neighbour', () => {
    const a = { x: 1, y: 1, z: 1 };
    const b = { x: 2, y: 2, z: 2 };
    expect(sources([a, b], [{ ...b, z: 3 }])).toEqual([1]);
  });

  it('describes any change completely', () => {
    const replay = (value, change) => {
      if (!change) return value;
      if (change.kind === 'replace') return change.after;
      if (change.kind === 'list')
        return change.sources.map((at, to) =>
          at === undefined ? change.after[to] : replay(value[at], change.changed.get(at)),
        );
      const kept = Object.keys(value).filter((key) => !change.removed.includes(key));
      return Object.fromEntries([
        ...kept.map((key) => [key, replay(value[key], change.changed.get(key))]),
        ...change.added.map((key) => [key, change.after[key]]),
      ]);
    };
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.nat(2),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(fc.constantFrom('id', 'a', 'b'), tie('value'), { noNullPrototype: true }),
      ),
    }));
    fc.assert(
      fc.property(value, value, (a, b) => {
        expect(replay(a, diff(a, b, { idKeys: ['id'] }))).toEqual(b);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

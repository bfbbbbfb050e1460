import { describe, expect, it } from 'vitest';
import { defineFormat, rawBytes } from '../format';
import { defineSchema, list, number, record } from '../schema';
import { settingsFormat } from '../settings.fixture';

/** A byte for the depth, then the samples. */
function stripFormat(read = (bytes) => bytes.slice(), parts = {}) {
  const syntax = {
    codec: rawBytes,
    read: (bytes) => ({
      value: { depth: bytes[0], samples: read(bytes.subarray(1)) },
      unread: [],
      locate: () => undefined,
      pieces: () => [],
      write: ({ after }) => [{ start: 0, end: bytes.length, bytes: Uint8Array.of(after.depth, ...after.samples) }],
    }),
  };
  return defineFormat({ id: 'strip', title: 'strip', extensions: [], syntax, ...parts });
}

const strip = () => stripFormat().parse(Uint8Array.of(8, 0, 0));
const contents = (document) => [[document.value.depth, ...document.value.samples], [...document.bytes()]];
const both = (...numbers) => [numbers, numbers];

describe("after a write to the samples of a document's value", () => {
  it.each([
    ['update', (document) => document.update({ ...document.value }), both(8, 1, 0)],
    ['update with a copy', (document) => document.update(structuredClone(document.value)), both(8, 1, 0)],
    ['update of another key', (document) => document.update({ ...document.value, depth: 9 }), both(9, 1, 0)],
    ['update to the old samples', (document) => document.update(strip().value), both(8, 0, 0)],
    ['edit', (document) => document.edit((draft) => Object.assign(draft, { depth: 9 })), both(9, 1, 0)],
    ['changes', (document) => document.apply(document.changes(document.value)), both(8, 1, 0)],
  ])('%s gives a value and bytes that agree', (_, write, expected) => {
    const document = strip();
    document.value.samples[0] = 1;
    expect(contents(write(document))).toEqual(expected);
    expect([...document.bytes()]).toEqual([8, 0, 0]);
  });
});

it('keeps no array that it was handed', () => {
  const samples = Uint8Array.of(1, 2);
  const results = [strip().update({ depth: 8, samples }), strip().edit((draft) => (draft.samples = samples))];
  samples[0] = 7;
  expect(results.map(contents)).toEqual([both(8, 1, 2), both(8, 1, 2)]);
});

describe("after a write to a document's bytes", () => {
  it('a text is written from what was read', () => {
    const document = settingsFormat().parse('a=1\n');
    const { value } = document;
    document.bytes().fill(32);
    expect(new TextDecoder().decode(document.update(value).bytes())).toBe('a=1\n');
    expect(new TextDecoder().decode(document.update({ a: '2' }).bytes())).toBe('a=2\n');
  });

  it.each([
    ['with samples', stripFormat()],
    ['without', stripFormat((bytes) => [...bytes])],
  ])('a binary file %s is refused', (_, format) => {
    const document = format.parse(Uint8Array.of(8, 0, 0));
    const { value } = document;
    document.bytes()[0] = 9;
    expect(() => document.update(value)).toThrow('its bytes were changed after it was parsed');
  });
});

it('shares nothing with what resolve gives', () => {
  const schema = defineSchema(
    record('A strip.', { depth: number('Bits.'), samples: list('Samples.', number('One.')) }),
  );
  const format = stripFormat((bytes) => [...bytes], { schema, resolve: ({ value }) => ({ row: value.samples }) });
  const document = format.parse(Uint8Array.of(8, 0, 0));
  format.resolve(document).row.push(5);
  expect(contents(document)).toEqual(both(8, 0, 0));
});

describe('a recipe', () => {
  const settings = () => settingsFormat().parse('a=1\n');

  it.each([
    ['returns a new object', (draft) => ({ ...draft, depth: 9 }), 'pass the new value to update'],
    ['returns new samples', (draft) => draft.samples.map(() => 1), 'pass the new value to update'],
    ['waits before it edits', async (draft) => Object.assign(draft, await { depth: 9 }), 'returned a promise'],
    ['is a generator', function* () {}, 'is a generator'],
  ])('is refused if it %s', (_, recipe, message) => {
    expect(() => strip().edit(recipe)).toThrow(message);
  });

  it.each([
    ['returns something else', (draft) => ({ isSet: Reflect.set(draft, 'a', '2') }), 'a=2\n'],
    ['sets the value that was there', (draft) => ({ isSet: Reflect.set(draft, 'a', '1') }), 'a=1\n'],
    ['returns its draft', (draft) => draft, 'a=1\n'],
    ['returns an equal copy', (draft) => ({ ...draft }), 'a=1\n'],
    ['loops with map, and finds nothing to do', (draft) => Object.keys(draft).map(() => false), 'a=1\n'],
    ['is asynchronous, but never waits', async (draft) => Object.assign(draft, { a: '2' }), 'a=2\n'],
  ])('works if it %s', (_, recipe, text) => {
    expect(settings().edit(recipe).text).toBe(text);
  });

  it('fails at a change that comes too late', async () => {
    let finished = Promise.resolve();
    const recipe = async (draft) => {
      draft.a = '2';
      draft.a = await '3';
    };
    expect(settings().edit((draft) => (finished = recipe(draft))).text).toBe('a=2\n');
    await expect(finished).rejects.toThrow('after edit had returned');
  });
});

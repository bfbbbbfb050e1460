import { applyPatch, createTwoFilesPatch } from 'diff';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unifiedDiffOfBytes } from './patch';

const diff = (before, after) => unifiedDiffOfBytes('f', Buffer.from(before), Buffer.from(after));
const changedLines = (patch) => patch.match(/^[-+](?![-+]{2} )/gm)?.length ?? 0;
const text = fc.array(fc.constantFrom('a\n', 'b\n', 'c\r\n', 'd\n', '\n', 'e'), { maxLength: 40, size: 'max' });

it('prints a short diff exactly as the diff library does', async () => {
  await fc.assert(
    fc.asyncProperty(text, text, async (old, now) => {
      const patch = createTwoFilesPatch('f', 'f', old.join(''), now.join(''), undefined, undefined, { context: 2 });
      expect(await diff(old.join(''), now.join(''))).toBe(patch.slice(patch.indexOf('--- ')));
    }),
  );
});

it('gives a long diff that turns the one text into the other', async () => {
  const line = fc.oneof(fc.nat(5), fc.nat(3000)).map((number) => `${number}\n`);
  const long = fc.array(line, { minLength: 700, maxLength: 900 }).map((lines) => lines.join(''));
  await fc.assert(
    fc.asyncProperty(long, long, async (old, now) => {
      expect(applyPatch(old, await diff(old, now))).toBe(now);
    }),
    { numRuns: 10, endOnFailure: true },
  );
});

// The shortest diff of these takes many minutes to find, so the test would hang.
it.each([
  ['under unique headings', (index, light) => `SECTOR ${index}\n  AMBIENT ${light}\n  FLAGS 0\n`],
  ['with no unique line', (_, light) => `SECTOR\n  AMBIENT ${light}\n  FLAGS 0\n`],
])('shows just the changed lines when 60,000 change, %s', async (_, sector) => {
  const level = (light) => Array.from({ length: 60_000 }, (_, index) => sector(index, light)).join('');
  expect(changedLines(await diff(level(1), level(2)))).toBe(120_000);
});

it('does not print binary files', async () => {
  expect(await diff('\x01\x02\0a', '\x01\x02\0b')).toBe('Binary file f changes.\n');
});

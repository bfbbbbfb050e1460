import { candidate } from '@fl/core/format';
import { expect, it } from 'vitest';
import { lvb, lvt } from '../index';
import { codesOf, LVB, LVT } from '../samples.fixture';

const level = lvb.parse(LVB);
const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
const bytesOf = (document) => Buffer.from(document.bytes());

/** Bytes with the first occurrence of some replaced. Both are given in hexadecimal. */
function swapped(from, to, bytes = LVB) {
  const at = bytes.indexOf(hex(from));
  expect(at).toBeGreaterThan(0);
  return Buffer.concat([bytes.subarray(0, at), hex(to), bytes.subarray(at + hex(from).length)]);
}

const FRICTION_1 = '14000000 01 0000803f';
const NO_NAME = '10000000 00';

it('has the value of the LVT that it was made from, and is known by its content', () => {
  expect(level.value).toEqual(lvt.parse(LVT).value);
  expect(lvb.detect(candidate('', LVB))).toBeGreaterThan(0);
  expect(lvb.detect(candidate('', Buffer.from(LVT)))).toBe(0);
});

it('an edit changes its field, and no byte that the value cannot show', () => {
  // A minus zero, and an empty name that is written out.
  const odd = swapped(
    `${NO_NAME} 11`,
    '10000000 01 00 11',
    swapped('25000000 02 00000000 00000000', '25000000 02 00000080 00000000'),
  );
  const edited = lvb.parse(odd).edit(({ sectors }) => {
    sectors[0].vertices[0][1] = 0.5;
    sectors[3].friction = 0.25;
  });
  const moved = swapped('25000000 02 00000080 00000000', '25000000 02 00000080 0000003f', odd);
  const expected = swapped('14000000 01 0000403f', '14000000 01 0000803e', moved);
  expect(bytesOf(edited)).toEqual(expected);
});

it('a name, a slope and a list item come as records, and are counted', () => {
  const edited = level.edit(({ sectors, palettes }) => {
    palettes.unshift('a');
    sectors[3].name = 'R';
    sectors[0].floorSlope = { sector: -1, wall: 2, angle: 1 };
  });
  const counted = swapped('03000000 01 02000000', '03000000 01 03000000 04000000 01 6100');
  const flags = '20000000 02 01000000 00000000';
  const sloped = swapped(flags, `${flags} 21000000 03 ffffffff 02000000 0000803f`, counted);
  expect(bytesOf(edited)).toEqual(swapped(`${NO_NAME} 11`, '10000000 01 5200 11', sloped));
  expect(bytesOf(edited.update(level.value))).toEqual(LVB);
});

it.each([
  [{ floorY: 0.123456789 }, /floorY.*32-bit float.*0\.12345679/],
  [{ velocity: [0.5, 0, 0] }, /velocity\[0\].*32-bit integer/],
  [{ id: '1a' }, /id.*"1A"/],
  [{ name: '牧場' }, /name.*Windows-1252/],
  [{ flags: [0, 0, 0] }, /flags/],
  [{ walls: 3 }, /walls.*must be a list/],
])('%o is refused', (change, message) => {
  expect(() => level.edit(({ sectors }) => void Object.assign(sectors[0], change))).toThrow(message);
});

it('a wrong count misleads nothing, and has a safe fix', () => {
  const broken = lvb.parse(swapped('0e000000 01 05000000', '0e000000 01 ffffff7f'));
  expect(broken.value).toEqual(level.value);
  expect(broken.diagnostics).toMatchObject([{ code: 'map/wrong-count', fix: { safe: true } }]);
  expect(bytesOf(broken.apply(broken.diagnostics[0].fix.edits))).toEqual(LVB);
});

it('geometry is checked, and a problem is placed by its record', () => {
  const [problem] = level.edit(({ sectors }) => void Object.assign(sectors[1], { verticalAdjoin: 9 })).diagnostics;
  const at = LVB.indexOf(hex('18000000 01 02000000'));
  expect(problem).toMatchObject({
    code: 'map/index-out-of-range',
    location: `VADJOIN record at byte ${at}`,
    start: at + 5,
    end: at + 9,
  });
});

it.each([
  ['an unknown tag', FRICTION_1, '99000000 01 0000803f', /tag 0x99/],
  ['another number of fields', FRICTION_1, '14000000 02 0000803f 0000803f', /2 fields instead of 1/],
  ['a number that is none', FRICTION_1, '14000000 01 0000c07f', /NaN/],
  ['a missing record', FRICTION_1, '', /sector .* has no FRICTION record/],
  ['a record out of place', '0e000000 01 05000000', FRICTION_1, /does not belong here/],
])('a file with %s is refused whole', (_, from, to, message) => {
  const bytes = swapped(from, to);
  const document = lvb.parse(bytes);
  expect(document.diagnostics).toMatchObject([{ severity: 'error', message: expect.stringMatching(message) }]);
  expect(document.value).toEqual({});
  expect(bytesOf(document)).toEqual(bytes);
  expect(() => document.update(level.value)).toThrow(/could not be read/);
});

it('a file that is cut short anywhere has an error', () => {
  for (let length = 0; length < LVB.length; length += 7) expect(lvb.parse(LVB.subarray(0, length)).ok).toBe(false);
  expect(codesOf(lvb.parse(LVB.subarray(0, 8)))).toEqual(['outlaws/bad-record']);
});

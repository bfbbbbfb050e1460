import { expect, it } from 'vitest';
import { formatDiagnostic } from './code-frame';
import { nearest, nearestAmong } from './suggest';

const at = (start, end, rest = {}) => ({
  code: 'demo/fault',
  severity: 'error',
  message: 'It is wrong.',
  file: 'a.set',
  line: 1,
  column: start + 1,
  start,
  end,
  path: [],
  ...rest,
});

it.each([
  ['wieght_lb', 'weight_lb'],
  ['WEIGHT_LB', 'weight_lb'],
  ['drag', undefined],
  ['x', undefined],
])('takes %s for %s', (name, expected) => {
  expect(nearest(name, ['weight_lb', 'drag_factor', 'y'])).toBe(expected);
});

it('marks the fault under its line, tabs and all', () => {
  expect(formatDiagnostic(at(4, 7, { hint: 'Mend it.' }), { text: '\tab=bad\nnext' }).split('\n')).toEqual([
    'a.set:1:5: error demo/fault: It is wrong.',
    '  1 |     ab=bad',
    '    |        ^^^',
    '  hint: Mend it.',
  ]);
});

it('shows only the part of an enormous line that matters', () => {
  const [, line, marks] = formatDiagnostic(at(5000, 5003), { text: `${'a'.repeat(5000)}bad${'a'.repeat(5000)}` }).split(
    '\n',
  );
  expect(line.length).toBeLessThan(140);
  expect(marks.indexOf('^^^')).toBe(line.indexOf('bad'));
});

it('lets no escape sequence through to the terminal', () => {
  const hostile = '\x1b]0;title\x07\x9b2J';
  const shown = formatDiagnostic(at(0, 1, { file: hostile, message: hostile, hint: hostile }), { text: hostile });
  expect(shown.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(shown).toContain('title');
});

it('finds a slip at the start, middle or end of one name among thousands', () => {
  const names = Array.from({ length: 5000 }, (_, nth) => `gun_${(nth * 7919).toString(36)}_mk`);
  const search = nearestAmong([...names, 'Heavy_Driver']);
  const slips = ['Weavy_Driver', 'heavy_rDiver', 'Heavy_Drive', 'plasma'];
  expect(slips.map(search)).toEqual(['Heavy_Driver', 'Heavy_Driver', 'Heavy_Driver', undefined]);
});

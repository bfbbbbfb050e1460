import { describe, expect, it } from 'vitest';
import { parse } from './index';
import { convoy, convoyWith, fixed, problems } from './samples.fixture';

describe('a wrong count gives one diagnostic, and its fix restores the file', () => {
  it.each([
    ['M and MM', '|1|2|1|120', '|1|3|1|120'],
    ['T and TM', '14|0|0|1|3|4', '14|0|0|0|3|4'],
    ['T and TS', '14|0|0|1|3|4', '14|0|0|1|9|4'],
    ['T and TO', '14|0|0|1|3|4', '14|0|0|1|3|x'],
    ['O and OM', 'boat|1|1|1|2', 'boat|1|2|1|2'],
    ['O and OS', 'boat|1|1|1|2', 'boat|1|1|0|2'],
    ['O and OA', 'boat|1|1|1|2', 'boat|1|1|1|1'],
    ['V and VM', 'V|2|2', 'V|1|2'],
    ['V and VS', 'V|2|2', 'V|2|3'],
    ['L and LS', 'L|4', 'L|5'],
  ])('%s', (_, from, to) => {
    const document = convoyWith(from, to);
    expect(problems(document)).toEqual(['error enigma/wrong-count']);
    expect(fixed(document).text).toBe(convoy.text);
  });

  it('but is left alone where it may be right', () => {
    const fewer = convoyWith('V|2|2', 'V|2|1');
    expect(problems(fewer)).toEqual(['warning enigma/wrong-count']);
    for (const document of [fewer, convoyWith('TS|0|5', 'ST|0|5')]) expect(fixed(document).text).toBe(document.text);
  });
});

it.each([
  ['TO|1|900|0|2', 'TO|1|900|0|9', 'error enigma/unknown-id'],
  ['45.2500|2', '45.2500|9', 'error enigma/unknown-id'],
  ['OA|0|3', 'OA|0|9', 'error enigma/unknown-id'],
  ['OA|1|2', 'OA|1|9', 'error enigma/unknown-id'],
  ['600|3|0.0', '600|9|0.0', 'error enigma/unknown-id'],
  ['600|3|0.0', '600|0|0.0', 'warning enigma/unknown-id'],
  ['VS|2', 'VS|9', 'error enigma/unknown-id'],
  ['LS|3|2', 'LS|3|0', 'error enigma/unknown-id'],
  ['LS|5|1', 'LS|5|0', undefined],
  ['LS|5|1', 'LS|5|5', undefined],
  ['LS|5|1', 'LS|9|1', 'warning enigma/not-in-lineup, error enigma/unknown-id'],
  ['U-boat|1|2|0|1|3', 'U-boat|1|2|0|1|0|9', 'info enigma/destination-header, warning enigma/unknown-id'],
  ['LS|2|1', 'LS|2|3', 'warning enigma/lineup-cycle'],
  ['T|3|', 'T|x|', 'error enigma/not-a-number'],
  ['TS|1|0', 'TS|1|2', 'error enigma/unknown-number'],
  ['TS|1|0', 'TS|2|0', 'error enigma/unknown-number'],
  ['100|1\r', '100|2\r', 'error enigma/unknown-number'],
  ['OA|1|2', 'OA|2|2', 'error enigma/unknown-number'],
  ['TO|1|900|0|2', 'TO|1|900|0|90.500', 'error enigma/not-a-number'],
  ['3600|1|66', '3600|2|66', 'error enigma/bad-course'],
  ['3600|1|66', '3600|1|101', 'warning schema/out-of-range'],
  ['0|1000', '0|100000', 'error schema/out-of-range'],
  ['E|270', 'E|360', 'error schema/out-of-range'],
  ['200.1500', '360.1500', 'warning schema/out-of-range'],
  ['200.1500', '200.-1500', 'warning schema/out-of-range'],
  ['22.0.', '-22.0.', 'warning schema/out-of-range'],
  ['22.0.', '22..', 'error enigma/not-a-number'],
  ['TO|9|240', 'TO|9|-240', 'warning schema/out-of-range'],
  ['0615', '2460', 'warning enigma/bad-time'],
  ['58.10.00', '58.10.00N', undefined],
  ['|1|120', '|1|0', 'warning enigma/idle-timer'],
  ['U-boat|1|2', 'U-boat|1|1', 'warning enigma/not-applicable'],
  ['60|85|0', '60|85|10', 'warning enigma/not-applicable'],
  ['45.3000|0', '45.3000 0', 'warning enigma/spaces-for-tabs'],
  ['D|Yours', 'D Yours', 'warning enigma/spaces-for-tabs'],
  ['14|0|0|1|3|4', '14|0|0|1|3|4|0|0', 'error enigma/wrong-width'],
  ['LS|3|2|0|420|NNE|200', 'LS|3|2', 'error enigma/wrong-width'],
])('%s as %s gives %s', (from, to, expected = '') => {
  expect(problems(convoyWith(from, to)).join(', ')).toBe(expected);
});

it('wants M first, and a player', () => {
  const lines = convoy.text.split('\r\n');
  const late = [...lines.slice(3, 7), ...lines.slice(0, 3), ...lines.slice(7)];
  expect(problems(parse(late.join('\n')))).toEqual(['warning enigma/out-of-order']);
  expect(parse(lines[0]).diagnostics.filter(({ message }) => message.includes('no T line'))).toMatchObject([
    { severity: 'error' },
  ]);
  expect(problems(parse(''))).toEqual(['error file/empty']);
});

describe('a file from another program', () => {
  const rows = convoy.text
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split('\t'));
  const saved = (row) => parse(`${rows.map(row).join('\r\n')}\r\n`);
  const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const padded = (cells) => Array.from({ length: 14 }, (_, index) => cells[index] ?? '').join('\t');

  it.each([
    ['padded rows', padded, ['warning enigma/padded-row']],
    ['every cell quoted', (cells) => cells.map(quote).join('\t'), ['error enigma/quoted-cell']],
    [
      'one space for each tab',
      (cells) => cells.join(' '),
      ['error enigma/spaces-for-tabs', 'warning enigma/spaces-for-tabs'],
    ],
    [
      'tab stops',
      (cells) => cells.reduce((line, cell) => line.padEnd(line.length + 4 - (line.length % 4)) + cell),
      ['error enigma/spaces-for-tabs', 'warning enigma/spaces-for-tabs'],
    ],
    ['doubled tabs', (cells) => cells.join(cells[0] === 'D' ? '\t' : '\t\t'), ['error enigma/doubled-tabs']],
  ])('with %s is read right, and mended', (_, row, expected) => {
    const document = saved(row);
    expect(document.value).toEqual(convoy.value);
    expect(problems(document)).toEqual(expected);
    expect(fixed(document).text).toBe(convoy.text);
  });

  it('from a spreadsheet has each lost distance named, before and after the safe fixes', () => {
    const asSaved = (cell) => {
      if (/^\d+(\.\d+)?$/.test(cell)) return String(Number(cell));
      return cell.includes(',') ? quote(cell) : cell;
    };
    const document = saved((cells) => padded(cells.map(asSaved)));
    expect(document.value.mission.time).toBe('0615');
    for (const { message, hint } of document.diagnostics) expect(message + hint).toContain('spreadsheet');
    expect(problems(fixed(document)).sort()).toEqual([
      ...Array(2).fill('error enigma/bad-course'),
      ...Array(5).fill('error enigma/shortened-distance'),
      'warning enigma/padded-row',
    ]);
    expect(fixed(document).value.mission).toEqual(convoy.value.mission);
  });

  it('does not guess where a description ends and a number starts', () => {
    const document = convoyWith('T|2|Convoy 14|0|0|1|3|4', 'T 2 Convoy 1 0 0 1 1 4');
    expect(document.diagnostics.find(({ code }) => code === 'enigma/spaces-for-tabs').fix.safe).toBe(false);
  });

  it.each(['1000.0', '1.00E+03', '1,000'])('with the number format %s names that cause', (spelling) => {
    expect(convoyWith('0|1000', `0|${spelling}`).diagnostics).toMatchObject([
      { hint: expect.stringContaining('number format') },
    ]);
  });

  it('saved as CSV says so once', () => {
    expect(problems(saved((cells) => cells.join(',')))).toEqual(['error enigma/saved-as-csv']);
  });

  it('keeps quotes that may be the author’s', () => {
    const document = convoyWith('LOOKOUT: Horizon clear, sir.', '"Horizon clear, sir."');
    expect(problems(document)).toEqual(['info enigma/quoted-cell']);
    expect(fixed(document).value.mission.messages[0].text).toBe('"Horizon clear, sir."');
  });
});

it.each([
  ['Slow Convoy|1500', 'Slow|Convoy|150'],
  ['Convoy 14|', 'Convoy|14|'],
  ['Sink the U-boat|', 'Sink the|U-boat|'],
])('a tab in a name shifts the cells after it, and no fix overwrites them: %s', (from, to) => {
  const document = convoyWith(from, to);
  expect(problems(document)).toContain('error enigma/wrong-count');
  expect(fixed(document).text).toBe(document.text);
});

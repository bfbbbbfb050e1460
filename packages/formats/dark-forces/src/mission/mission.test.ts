import { memoryTree } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { gol, loadProject, lvl, msg } from '../index';
import { codesOf, INF, LEV, O, replaced } from '../samples.fixture';

const LIST = 'LEVELS 1\r\nThe Depot,   DEPOT,  C:\\A\\;C:\\B\\\r\n\r\n// Notes, at the end\r\n\x1a';
const TEXTS = 'MSG 1.0\n\nMSGS 2\n# mine\n900  0:  "Lift on"\n901  1:  "Lift off"\n\nEND\n';
const GOALS = 'GOL 1.0\n  GOAL: 0\tTRIG:\t3\t# the lift\n';

it('edits keep the layout and the counts', () => {
  const list = lvl.parse(LIST).edit(({ levels }) => {
    levels[0].title = 'Old Depot';
    levels.push({ title: 'The Mine', stem: 'MINE' });
  });
  expect(list.text).toBe(LIST.replace('S 1', 'S 2').replace('The', 'Old').replace('B\\\r\n', '$&The Mine, MINE\r\n'));
  const texts = msg.parse(TEXTS).edit(({ texts }) => void texts.push({ id: 902, priority: 0, text: 'Go, now' }));
  expect(texts.text).toBe(TEXTS.replace('S 2', 'S 3').replace('off"\n', '$&902  0:  "Go, now"\n'));
  const goals = gol.parse(GOALS).edit(({ goals }) => void goals.push({ goal: 1, kind: 'ITEM', number: 0 }));
  expect(goals.text).toBe(`${GOALS}  GOAL: 1\tITEM:\t0\n`);
});

it('refuses what the game would read otherwise', () => {
  expect(() => lvl.stringify({ levels: [{ title: 'One, two', stem: 'A' }] })).toThrow();
  expect(() => msg.parse(TEXTS).edit(({ texts }) => void Object.assign(texts[0], { text: 'a "b"' }))).toThrow(/quote/);
});

it.each([
  [lvl, LIST, '// Notes, at the end', 'anything at all', []],
  [lvl, LIST, '// Notes', 'A spare', ['info map/wrong-count']],
  [lvl, LIST, 'LEVELS 1', 'LEVELS 2', ['error map/wrong-count']],
  [lvl, LIST, 'The Depot', '// mine\r\nThe Depot', ['error level/bad-line']],
  [lvl, LIST, /,.*/, '', ['error level/bad-line']],
  [msg, TEXTS, 'END', 'THE END', []],
  [msg, TEXTS, 'MSG 1.0', 'MSG 1.1', ['error dark-forces/wrong-version']],
  [msg, TEXTS, '# mine', 'mine', ['error level/bad-line']],
  [msg, TEXTS, 'Lift on', 'Lift #1', ['warning dark-forces/hidden-text']],
  [msg, TEXTS, 'Lift on', 'x'.repeat(81), ['warning dark-forces/hidden-text']],
  [gol, GOALS, 'GOAL', 'goal', ['warning level/bad-line']],
  [gol, GOALS, 'TRIG', 'trig', []],
  [gol, GOALS, '3', '10', ['warning dark-forces/bad-goal']],
])('%#: a mistake gets its diagnostic', (format, text, part, replacement, codes) => {
  expect(codesOf(format.parse(replaced(text, part, replacement)))).toEqual(codes);
});

describe('between files', () => {
  const scripts = replaced(INF, 'message: next_stop', 'message: complete 3\r\ntext: 900\r\ntext: 900');
  const files = {
    'DEPOT.LEV': LEV,
    'DEPOT.O': O,
    'DEPOT.INF': scripts,
    'DEPOT.GOL': GOALS,
    'JEDI.LVL': LIST,
    'TEXT.MSG': TEXTS,
  };

  it.each([
    ['DEPOT.GOL', 'lift', 'hoist', []],
    ['DEPOT.INF', 'complete 3', 'complete 2', ['DEPOT.GOL unmet-goal']],
    ['DEPOT.GOL', 'TRIG:\t3', 'ITEM: 2', ['DEPOT.GOL unmet-goal']],
    ['TEXT.MSG', '900', '899', ['DEPOT.INF unknown-text']],
    ['JEDI.LVL', 'DEPOT', 'DEPTO', ['JEDI.LVL unknown-level']],
    ['JEDI.LVL', 'DEPOT', 'TALAY', ['DEPOT.LEV unlisted-level']],
    ['JEDI.LVL', 'LEVELS 1', 'LEVELS 1\r\nFirst, ARC', ['DEPOT.LEV unlisted-level', 'JEDI.LVL wrong-count']],
  ])('%s with %j as %j', async (path, part, replacement, expected) => {
    const project = await loadProject(memoryTree(files));
    const found = ({ diagnostics }) =>
      diagnostics.map(({ file, code }) => `${file} ${code.split('/')[1]}`).filter((one) => !one.includes('asset'));
    expect(found(project)).toEqual([]);
    expect(found(project.with(path, replaced(files[path], part, replacement)))).toEqual(expected);
  });
});

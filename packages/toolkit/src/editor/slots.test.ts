import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { completionsAt, hoverAt } from '../editor';
import { openWorkspace } from '../node';

const { workspace } = await openWorkspace(join(samples, 'force-engine/depot'));

/** A file of the sample level, with `old` replaced by `typed`, in which `|` is the cursor. */
function typing(path, old, typed) {
  const { text } = workspace.documents.get(path);
  expect(text).toContain(old);
  const edited = workspace.with(path, text.replace(old, typed.replace('|', '')));
  return [edited.documents.get(path), text.indexOf(old) + typed.indexOf('|'), edited.projectOf(path).project];
}

describe('where a format gives slots', () => {
  test.each([
    ['DEPOT.INF', 'elevator move_floor', 'el|', 'elevator', 'move_floor'],
    ['DEPOT.INF', 'elevator move_floor', 'elevator |', 'morph_spin1', 'switch1'],
    ['DEPOT.INF', 'speed: 8', 'sp|', 'speed:', 'client:'],
    ['DEPOT.INF', 'client: lift', '|', 'client:', 'speed:'],
    ['DEPOT.INF', 'client: lift', 'client: |', 'gate', 'hold'],
    ['DEPOT.INF', '12 5', '12 |', 'terminate', 'gate'],
    ['DEPOT.INF', 'complete next_stop', 'complete |', 'wakeup', 'gate'],
    ['DEPOT.INF', 'message: next_stop', 'message: go|', 'goto_stop', 'wakeup'],
    ['DEPOT.O', 'ITEM RED', 'ITEM |', 'BLUE', 'STORM1'],
    ['DEPOT.O', 'DELAY: 20', 'DE|', 'DELAY:', 'D_YAW:'],
    ['DEPOT.O', 'CLASS: SAFE', 'CLASS: S|', 'SPIRIT', 'PLAYER'],
  ])('%s with %j as %j offers %j, and not %j', (path, old, typed, offered, withheld) => {
    const labels = completionsAt(...typing(path, old, typed)).map(({ label }) => label);
    expect(labels).toContain(offered);
    expect(labels).not.toContain(withheld);
  });

  test('a comment offers nothing', () => {
    expect(completionsAt(...typing('DEPOT.INF', 'speed: 8', 'speed: 8 // |'))).toEqual([]);
  });

  test.each([
    ['DEPOT.INF', 'move_floor', 'MOVE_|FLOOR', /^Moves the floor/, []],
    ['DEPOT.INF', 'stop: dock', 'st|op: dock', /^Adds a stop/, ['STOP: position [wait]']],
    ['DEPOT.INF', '12 5', '12 |5', /^Seconds to wait/, []],
    ['DEPOT.INF', 'client: lift', 'client: li|ft', /^A sector/, ['DEPOT.LEV']],
    ['DEPOT.O', 'DIFF: -2', 'DIFF: -|2', /^On easy and medium/, []],
  ])('hover in %s on %j as %j', (path, old, typed, meaning, facts) => {
    const hover = hoverAt(...typing(path, old, typed));
    expect([hover.meaning, hover.facts.map(({ text }) => text)]).toEqual([expect.stringMatching(meaning), facts]);
  });
});

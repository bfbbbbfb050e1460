import { expect, it } from 'vitest';
import { parse } from './index';

const doc = parse(`[load]
weight_lb = 190.0 # empty
drag_factor = 0.30000000000000004

[warhead]
damage = 1.10
`);

it('writes a number exactly unless it is asked to round', () => {
  const recipe = ({ warhead }) => {
    warhead.damage += 2.2;
  };
  expect(doc.edit(recipe).text).toContain('= 3.3000000000000003\n');
  expect(doc.edit(recipe, { round: true }).text).toBe(doc.text.replace('1.10', '3.30'));
});

it('rounds what update and changes bring in, and nothing else', () => {
  const value = { ...doc.value, warhead: { damage: 2 / 3, blast_radius_ft: 10 / 3 } };
  const rounded = doc.update(value, { round: 2 });
  expect(rounded.value).toEqual({ load: doc.value.load, warhead: { damage: 0.67, blast_radius_ft: 3.33 } });
  expect(doc.apply(doc.changes(value, { round: 2 })).text).toBe(rounded.text);
});

it('changes nothing when only noise was added', () => {
  const recipe = ({ load }) => {
    load.weight_lb = (load.weight_lb * 1.1) / 1.1 + 1e-13;
  };
  expect(doc.edit(recipe, { round: true })).toBe(doc);
});

it('keeps a comment with an item that moves and is rounded', () => {
  const list = parse('extra = [\n  [1.0], # one\n  [2.0], # two\n]\n');
  const recipe = ({ extra }) => {
    extra.reverse();
    for (const item of extra) item[0] /= 3;
  };
  expect(list.edit(recipe, { round: 1 }).text).toBe('extra = [\n  [0.7], # two\n  [0.3], # one\n]\n');
});

it.each([-1, 1.5, '2'])('refuses round: %j', (round) => {
  expect(() => doc.edit(() => {}, { round })).toThrow('round must be true, false or a number of decimals');
});

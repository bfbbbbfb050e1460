import { expect, it } from 'vitest';
import { enigmaMission } from '../index';
import { convoy, convoyWith } from '../samples.fixture';
import { legsOf, placeLineup } from './geometry';

const rounded = (point) => point.map((part) => Math.round(part) + 0);

it('lays legs end to end, and passes over orders that go nowhere', () => {
  const ends = (index) => legsOf(convoy.value.taskGroups[index].orders).map(({ step, to }) => [step, ...rounded(to)]);
  expect(ends(1)).toEqual([
    [1, 2121, 2121],
    [2, 4243, 0],
    [3, 6010, 1768],
    [4, 18010, 1768],
  ]);
  expect(ends(2)).toEqual([[2, -513, -1410]]);
});

it('places each group from its range target', () => {
  expect(placeLineup(convoy.value).map(({ at }) => rounded(at))).toEqual([
    [0, 0],
    [85, -85],
    [246, 303],
    [600, 0],
  ]);
});

it('places the groups of a cycle too', () => {
  expect(placeLineup(convoyWith('LS|2|1', 'LS|2|3').value)).toHaveLength(4);
});

it("draws names and orders, and keeps the author's text as text", () => {
  const svg = enigmaMission.render(convoyWith('Convoy 14', '<b>&'));
  expect(svg).toContain('&lt;b&gt;&amp;');
  expect(svg).toContain('3. location 45° for 2500 m, fires objective 2');
});

import { expect, it } from 'vitest';
import { entityDef, parse, resolve } from './index';

const entity = (category, rest = '') =>
  parse(`[entity]\nid = "demo:it"\nname = "It"\ncategory = "${category}"\nmax_hp = 1.0\n${rest}`);

it.each([
  ['air_vehicle', '', 8],
  ['naval_vehicle', '', 15],
  ['air_vehicle', 'collision_radius_m = 2.5', 2.5],
])('gives a %s %s its collision radius', (category, rest, metres) => {
  expect(resolve(entity(category, rest)).entity.collision_radius_m).toBe(metres);
});

it('takes a projectile for a missile, unless told', () => {
  const kinds = ['', 'projectile_kind = "bomb"'].map(
    (rest) => resolve(entity('projectile', rest)).entity.projectile_kind,
  );
  expect(kinds).toEqual(['missile', 'bomb']);
});

it('lists the names that it defines and uses, where they are written', () => {
  const document = entity(
    'air_vehicle',
    'sensors = ["demo:radar"]\n[[hardpoints]]\nslot = 0\nallowed = ["demo:gun"]\ndefault = ""',
  );
  const symbols = entityDef
    .symbols(document)
    .map(({ role, kind, range }) => [role, kind, document.text.slice(range.start, range.end)]);
  expect(symbols).toEqual([
    ['definition', 'entity', 'demo:it'],
    ['reference', 'sensor', 'demo:radar'],
    ['reference', 'weapon', 'demo:gun'],
  ]);
});

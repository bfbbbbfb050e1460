// The oracle tries every outcome of the rolls and every order of research, on trees small enough for that.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { researchPath, techTree } from '../index';

const SIZE = 7;
const nameOf = (id) => (id === 0 ? 'T_ROOT' : `T${id}`);
const anyTech = fc.nat(SIZE - 1);

const trees = fc.record({
  edges: fc.array(
    fc.record({
      from: anyTech,
      to: fc.integer({ min: 1, max: SIZE - 1 }),
      rp: fc.nat(20),
      percent: fc.constantFrom(0, 30, 75, 100, 100),
    }),
    { minLength: 9, maxLength: 14 },
  ),
  requirements: fc.array(
    fc.record({ of: fc.integer({ min: 1, max: SIZE - 1 }), any: fc.array(anyTech, { minLength: 1, maxLength: 3 }) }),
    {
      maxLength: 4,
    },
  ),
});

function print({ edges, requirements }) {
  const blocks = Array.from({ length: SIZE }, (_, id) => [`name ${nameOf(id)}`]);
  for (const { from, to, rp, percent } of edges) blocks[from].push(`allows "${nameOf(to)} RP:${rp} Human:${percent}"`);
  for (const [group, { of, any }] of requirements.entries()) {
    blocks[of].push(`requires GRP_G${group}`);
    for (const member of any) blocks[member].push(`group G${group}`);
  }
  return blocks.map((lines) => `tech { ${lines.join(' ')} }`).join('\n');
}

const has = (set, id) => (set & (1 << id)) !== 0;

/** By set of techs, as bits, the least that it costs to research just those. */
function costsOfSets(edges, requirements) {
  const costs = new Map([[1, 0]]);
  for (let set = 1; set < 1 << SIZE; set++) {
    if (!costs.has(set)) continue;
    for (const { from, to, rp } of edges) {
      const isMet = requirements.every(({ of, any }) => of !== to || any.some((id) => has(set, id)));
      if (!has(set, from) || has(set, to) || !isMet) continue;
      const next = set | (1 << to);
      costs.set(next, Math.min(costs.get(next) ?? Infinity, costs.get(set) + rp));
    }
  }
  return [...costs];
}

it('agrees with trying everything', () => {
  const law = fc.property(trees, (tree) => {
    const edges = tree.edges.filter(({ percent }) => percent > 0);
    let games = [{ open: [], chance: 1 }];
    for (const edge of edges) {
      games = games.flatMap(({ open, chance }) =>
        [
          { open: [...open, edge], chance: (chance * edge.percent) / 100 },
          { open, chance: chance * (1 - edge.percent / 100) },
        ].filter((game) => game.chance > 0),
      );
    }
    for (const game of games) game.had = costsOfSets(game.open, tree.requirements).reduce((all, [set]) => all | set, 0);
    const costs = costsOfSets(edges, tree.requirements);
    const document = techTree.parse(print(tree));
    for (let id = 0; id < SIZE; id++) {
      const { rp = Infinity, chance, path } = researchPath(document, nameOf(id), 'Human');
      expect(rp).toBe(Math.min(...costs.filter(([set]) => has(set, id)).map(([, cost]) => cost)));
      expect(chance).toBeCloseTo(
        games.reduce((sum, game) => sum + (has(game.had, id) ? game.chance : 0), 0),
        9,
      );
      const order = ['T_ROOT', ...path.map(({ tech }) => tech)];
      for (const [at, { tech, from }] of path.entries()) {
        const before = order.slice(0, at + 1);
        expect(before).toContain(from);
        for (const { any } of tree.requirements.filter(({ of }) => nameOf(of) === tech))
          expect(any.some((member) => before.includes(nameOf(member)))).toBe(true);
      }
      if (rp < Infinity) expect(path.reduce((sum, step) => sum + step.rp, 0)).toBe(rp);
    }
  });
  fc.assert(law, { numRuns: 300 });
});

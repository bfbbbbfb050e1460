import { describe, expect, it } from 'vitest';
import { researchPath, techTree } from '../index';

const treeOf = (...techs) => techTree.parse(techs.map((body) => `tech { name ${body} }`).join('\n'));
const names = ({ path }) => path.map(({ tech }) => tech);

const tree = treeOf(
  'A_ROOT allows "Cheap RP:10" allows "Yard RP:50 Human:50 Zuul:0" allows "Hull RP:1"',
  'Cheap group ANY allows "Gun RP:5 Human:50"',
  'Yard group ANY allows "Gun RP:6 Human:50" allows "Dock RP:2"',
  'Gun requires Dock requires Nothing',
  'Dock',
  'Hull requires GRP_any',
  'Orphan',
);

it('pays for a shared tech once, and so may take the dearer parent', () => {
  const found = researchPath(tree, 'gun', 'human');
  expect(found).toMatchObject({ rp: 58, chance: 0.375, estimated: [] });
  expect(names(found)).toEqual(['Yard', 'Dock', 'Gun']);
});

it('takes the cheapest member of a group', () => {
  expect(names(researchPath(tree, 'Hull', 'Liir'))).toEqual(['Cheap', 'Hull']);
  expect(researchPath(tree, 'GRP_ANY', 'Liir').rp).toBe(10);
});

it('gives a root for nothing, and no cost for what cannot be reached', () => {
  expect(researchPath(tree, 'A_ROOT', 'Zuul')).toMatchObject({ rp: 0, chance: 1, path: [] });
  for (const tech of ['Gun', 'Orphan'])
    expect(researchPath(tree, tech, 'Zuul')).toMatchObject({ rp: undefined, chance: 0, path: [] });
});

it('refuses an unknown tech or race', () => {
  expect(() => researchPath(tree, 'Dok', 'Zuul')).toThrow('Did you mean "Dock"?');
  expect(() => researchPath(tree, 'Dock', 'Elf')).toThrow('Use one of Human');
});

it('starts from every tech without a parent, in a tree that names no root', () => {
  expect(researchPath(treeOf('A allows "B RP:3"', 'B'), 'B', 'Zuul').rp).toBe(3);
});

it('samples a chance that depends on too many rolls, and says so', () => {
  const chain = Array.from({ length: 1600 }, (_, at) => `T${at} allows "T${at + 1} RP:1 Human:99"`);
  const long = treeOf('A_ROOT allows "T0 RP:1"', ...chain, 'T1600');
  expect(researchPath(long, 'T1600', 'Human')).toMatchObject({ rp: 1601, chance: 0, estimated: ['chance'] });
  const wide = treeOf(
    `A_ROOT ${'allows "B RP:1 Human:1" '.repeat(1600)} allows "C RP:1 Human:30"`,
    'B',
    'C requires B',
  );
  const { chance, estimated } = researchPath(wide, 'C', 'Human');
  expect(estimated).toEqual(['chance']);
  expect(Math.abs(chance - 0.3)).toBeLessThan(0.02);
});

describe('a picture', () => {
  const shown = (options) => {
    const svg = techTree.render(tree, options);
    return tree.value.tech.map(({ name }) => name).filter((name) => svg.includes(`>${name}</text>`));
  };

  it("has only one race's techs", () => expect(shown({ race: 'Zuul' })).toEqual(['A_ROOT', 'Cheap', 'Hull']));

  it('has only what leads to one tech, requirements included', () => {
    expect(shown({ tech: 'Dock' })).toEqual(['A_ROOT', 'Yard', 'Dock']);
    expect(shown({ tech: 'Hull' })).toEqual(['A_ROOT', 'Cheap', 'Yard', 'Hull']);
    expect(shown({ tech: 'Hull', race: 'Zuul' })).toEqual(['A_ROOT', 'Cheap', 'Hull']);
    expect(techTree.render(tree, { tech: 'Gun', race: 'Human' })).toContain('58 RP, in 37.5% of games');
  });
});

import { describe, expect, it } from 'vitest';
import { getValue, parse, setValues, UsageError } from '../index';

const TREE = `
[[tech]]
name = "XNC_Talk"
group = ["SOFT", "ALIEN"]
allows = [{ to = "a", rp = 9999 }, { to = "b", rp = 10000 }, { to = "c", rp = 50000, human = 0 }]

[[tech]]
name = "Search and Rescue"
group = ["SOFT"]
allows = [{ to = "d", rp = 12345 }]

[[tech]]
name = "XNC_*"

[gun]
cost = 10
bolt = { dam = 4, range = [1, 2], kind = "slug" }
beam = { dam = 6, inner = { dam = 1 } }
mine = { size = 3 }
`;
const toml = (text) => parse(text, { as: 'toml' });
const get = async (path, text = TREE) => getValue(await toml(text), path);
const set = async (request, text = TREE) => setValues(await toml(text), request).document.value;

it.each([
  ['tech[*].allows[rp>=10000].to', ['b', 'c', 'd']],
  ['tech[*].allows[rp>10000].to', ['c', 'd']],
  ['tech[*].allows[rp<10000].to', ['a']],
  ['tech[*].allows[rp>=10000][rp<=12345].to', ['b', 'd']],
  ['tech[*].allows[rp >= 10000 and rp < 50000].to', ['b', 'd']],
  ['tech[*].allows[to=a or to=d].rp', [9999, 12345]],
  ['tech[*].allows[human!=0].to', ['a', 'b', 'd']],
  ['tech[*].allows[has(human)].to', ['c']],
  ['tech[*].allows[rp/2 > 20000].to', ['c']],
  ['tech[name~xnc_*].name', ['XNC_Talk', 'XNC_*']],
  ['tech[name!~XNC_*].name', ['Search and Rescue']],
  ['tech[name~{*talk,s*}].name', ['XNC_Talk', 'Search and Rescue']],
  ['tech[allows[*].to=d].name', ['Search and Rescue']],
  ['tech[name!=x and allows[0].to=a].name', ['XNC_Talk']],
  ['tech[0].group[.~A*]', ['ALIEN']],
  ['gun[cost>5].cost', [10]],
  ['gun.*.dam', [4, 6]],
  ['**.dam', [4, 6, 1]],
  ['**.**.dam', [4, 6, 1]],
  ['gun.beam.**', [6, 1]],
  ['**[to=d].rp', [12345]],
])('%s', async (path, expected) => {
  expect(await get(path)).toEqual(expected);
});

describe('a path of the first release', () => {
  const ODD = `a = { "*" = { x = 1 }, "**" = 2, b = { x = 3 }, "b c" = 4 }
l = [{ "n>" = 5, n = 1 }, { n = 9 }, { "k~" = "v[0", id = "Fight" }, { id = "p and q[" }]`;

  it.each([
    ['a.*.x', 1],
    ['a."*".x', 1],
    ['a.**', 2],
    ['a.b c', 4],
    ['l[n>=5].n', 1],
    ['l[k~=v[0].id', 'Fight'],
    ['l[id=p and q[].id', 'p and q['],
  ])('%s keeps its meaning', async (path, expected) => {
    expect(await get(path, ODD)).toEqual(expected);
  });

  it.each(['l[n>=6]', 'l[id=Fight or flight]', 'l[id=F*]', 'l."*"'])('%s still matches nothing', async (path) => {
    await expect(get(path, ODD)).rejects.toThrow(/has no/);
  });

  it('takes what follows = as it stands', async () => {
    expect(await get('tech[name=XNC_*].name')).toBe('XNC_*');
    expect(await get('tech[name=Search and Rescue].group')).toEqual(['SOFT']);
    expect((await set({ assignments: ['tech[name=XNC_Talk].note=a]b=[c]'] })).tech[0].note).toBe('a]b=[c]');
  });
});

describe('setting', () => {
  const costs = ({ tech }) => tech.flatMap(({ allows = [] }) => allows.map(({ rp }) => rp));

  it.each([
    [undefined, [9999, 11000, 55000, 13579.5]],
    [0, [9999, 11000, 55000, 13580]],
    [-2, [9999, 11000, 55000, 13600]],
  ])('scales a range and rounds to %s decimals', async (round, expected) => {
    expect(costs(await set({ assignments: ['tech[*].allows[rp>=10000].rp*=1.1'], round }))).toEqual(expected);
  });

  it('adds no key to the blocks that a star finds', async () => {
    const { gun } = await set({ assignments: ['gun.*.dam=0'] });
    expect([gun.bolt.dam, gun.beam.dam, gun.mine]).toEqual([0, 0, { size: 3 }]);
  });

  it('scales each number once, and passes over the text that a final star finds', async () => {
    const { gun } = await set({ assignments: ['gun.**.**=2'] });
    expect(gun.bolt).toEqual({ dam: 8, range: [2, 4], kind: 'slug' });
  });

  it('replaces a value that holds another match', async () => {
    expect(await set({ assignments: ['**.a=1'] }, 'a = { a = { a = 0 } }')).toEqual({ a: 1 });
  });

  it('deletes what a condition finds', async () => {
    expect(costs(await set({ deletions: ['tech[*].allows[rp>9999]'] }))).toEqual([9999]);
  });
});

it.each([
  ['tech[*].allows[rq>1]', /no item has rq\. Did you mean rp\?/],
  ['tech[*].allows[rp>=99999]', /no item meets the condition/],
  ['tech[name=Search*]', /Write ~/],
  ['tech.name', /Write \[\*\]/],
])('says why %s matches nothing', async (path, message) => {
  await expect(get(path)).rejects.toThrow(message);
});

it.each([
  'tech[',
  'tech[rp>]',
  'tech[sam1]',
  'tech[rp>1',
  'tech..name',
  'tech[process.exit(1)]',
  'tech[eval(name)>1]',
  `tech[${'('.repeat(20_000)}]`,
  `tech[a>${'1+'.repeat(20_000)}1]`,
  `${'tech['.repeat(6)}a>1${']>1'.repeat(5)}]`,
  `tech[name~${'{a,b}'.repeat(30)}]`,
])('refuses malformed path %#', async (path) => {
  await expect(get(path)).rejects.toThrow(UsageError);
});

it('matches a pattern with many stars in bounded steps', async () => {
  const text = `l = [{ name = "${'a'.repeat(5000)}" }]`;
  await expect(get(`l[name~${'*a'.repeat(200)}b]`, text)).rejects.toThrow(/no item meets/);
});

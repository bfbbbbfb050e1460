import { expect, test } from 'vitest';
import { mergeOne } from './merge.fixture';

/** Each text is given with | for its line endings. */
const merge = async (path, versions, options) => {
  const result = await mergeOne(path, ...versions.map((text) => `${text.replaceAll('|', '\n')}\n`), options);
  return { ...result, text: result.text.trimEnd().replaceAll('\n', '|') };
};

test.each([
  [
    'new ones',
    'a.toml',
    'a = 1|b = 2',
    'a = 5|b = 2',
    '# Top||a = 1 # one|# two|b = 2|# end',
    '# Top||a = 5 # one|# two|b = 2|# end',
  ],
  [
    'a changed one',
    'a.toml',
    'a = 1  # 5 dps|b = 2',
    'a = 7  # 5 dps|b = 2',
    'a = 1 # 6 dps|b = 2',
    'a = 7  # 6 dps|b = 2',
  ],
  ['a removed one', 'a.toml', 'a = 1|# old|b = 2 # x', 'a = 5|# old|b = 2 # x', 'a = 1|b = 2', 'a = 5|b = 2'],
  [
    'a moved one',
    'a.toml',
    'a = 1|# why|b = 2|c = 3',
    'a = 5|# why|b = 2|c = 3',
    'a = 1|b = 2|# why|c = 3',
    'a = 5|b = 2|# why|c = 3',
  ],
  [
    'those of both',
    'a.toml',
    'a = 1|b = 2',
    'a = 1|# ours|b = 2 # x',
    'a = 1|# theirs|b = 2 # x',
    'a = 1|# ours|# theirs|b = 2 # x',
  ],
  ['two for one line', 'a.toml', 'a = 1|b = 2', 'a = 1|b = 2 # x', 'a = 1|b = 2 # y', 'a = 1|# y|b = 2 # x'],
  [
    'a line of a paragraph',
    'a.toml',
    'a = 1|# 1|# 2|# 3|b = 2',
    'a = 5|# 1|# 2|# 3|b = 2',
    'a = 1|# 1|# two|# 3|b = 2',
    'a = 5|# 1|# two|# 3|b = 2',
  ],
  [
    'those of a new table',
    'a.toml',
    'a = 1',
    'a = 5',
    'a = 1||# New|[t] # head|# key|k = 1 # unit',
    'a = 5||# New|[t] # head|# key|k = 1 # unit',
  ],
  [
    'those of a new item',
    'a.yaml',
    'l:|  - id: a|x: 1',
    'l:|  - id: a|x: 2',
    'l:|  - id: a|  # B|  - id: b # own|    n: 1|x: 1',
    'l:|  - id: a|  # B|  - id: b # own|    n: 1|x: 2',
  ],
  [
    'those round a brace',
    'a.weapon',
    'weapon|{|\tcost 1|}',
    'weapon|{|\tcost 2|}',
    'weapon // gun|{|\tcost 1|\t//range 5|} // end',
    'weapon // gun|{|\tcost 2|\t//range 5|} // end',
  ],
  ['those of rows', 'Strings.csv', 'A,a|B,b', 'A,c|B,b', 'A,a|# New|N,n|B,b', 'A,c|# New|N,n|B,b'],
  ['a line that cannot be parsed', 'a.toml', 'a = 1|b = 2', 'a = 5|b = 2', 'a = 1|oops|b = 2', 'a = 5|oops|b = 2'],
  ['a fixed line', 'a.toml', 'a = 1|b 2|c = 3', 'a = 5|b 2|c = 3', 'a = 1|b = 2|c = 3', 'a = 5|b = 2|c = 3'],
  [
    'a key that is overridden',
    'a.weapon',
    'weapon {|cost 1|cost 2|range 1|}',
    'weapon {|cost 1|cost 2|range 3|}',
    'weapon {|cost 2|range 1|}',
    'weapon {|cost 2|range 3|}',
  ],
  ['ours, beside their value', 'a.toml', 'a = 1|b = 2', 'a = 1|b = 2 # why', 'a = 1|b = 3', 'a = 1|b = 3 # why'],
  [
    'no heading under which they only sorted keys',
    'a.toml',
    'x = 0||# Size|a = 1|b = 2',
    'x = 1||# Size|a = 1|b = 2',
    'x = 0||# Size|b = 2|a = 1',
    'x = 1||# Size|a = 1|b = 2',
  ],
])('comments: %s', async (_, path, base, ours, theirs, expected) => {
  expect(await merge(path, [base, ours, theirs])).toMatchObject({ text: expected, conflicts: [], notes: [] });
});

test('a comment that both changed is a conflict', async () => {
  const versions = ['a = 1 # x|b = 1', 'a = 1 # y|b = 1', 'a = 1 # z|b = 2'];
  expect(await merge('a.toml', versions)).toMatchObject({
    text: '<<<<<<< ours|a = 1 # y|=======|a = 1 # z|>>>>>>> theirs|b = 2',
    conflicts: [{ kind: 'comment', path: 'a', base: '# x', ours: '# y', theirs: '# z' }],
  });
});

test('a new comment on an entry that the other side removed is a conflict', async () => {
  const versions = ['a = 1|b = 2|c = 3', 'a = 1|b = 2 # keep|c = 3', 'a = 1|c = 3'];
  expect(await merge('a.toml', versions, { prefer: 'ours' })).toMatchObject({
    text: 'a = 1|# keep|c = 3',
    conflicts: [{ kind: 'comment', path: 'b', ours: '# keep', theirs: undefined }],
  });
  expect((await merge('a.toml', versions, { prefer: 'theirs' })).text).toBe('a = 1|c = 3');
});

test('an entry that a decision brings back has its comments', async () => {
  const versions = ['a = 1|# why|b = 2 # unit|c = 3', 'a = 1|c = 3', 'a = 1|# why|b = 5 # unit|c = 3'];
  expect((await merge('a.toml', versions, { prefer: 'theirs' })).text).toBe(versions[2]);
});

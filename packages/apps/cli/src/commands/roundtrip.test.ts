import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

const plugin = join(import.meta.dirname, '../../../../base/toml/src/broken-writers.fixture.ts');
const SHIP = `name = "Dart" # as painted
mass = 1.5

# What it carries.
loadout = [
  "cannon", # nose
  "rocket", # wing
  "flare", # tail
]

[hull]
armour = 2.5 # plates
crew = 3 # seats
`;

async function roundtrip(extension, ...args) {
  return sandbox({ [`ship.${extension}`]: SHIP }).fl('roundtrip', `ship.${extension}`, '--plugin', plugin, ...args);
}

it('tries inserts, removals and moves, and keeps the fields of its report', async () => {
  const { status, stdout } = await roundtrip('toml', '--format', 'json');
  const report = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(report).toMatchObject({ files: 1, fresh: 1, unrecognised: 0, failures: [], refused: 0, refusals: [] });
  expect(report.rearrangements).toBeGreaterThanOrEqual(6);
  expect(report.edits).toBe(7 + report.rearrangements);
});

it.each([
  ['drops-comments-on-insert', /after inserting .*, the comment .* is lost/],
  ['drops-comments-on-remove', /after removing .*, the comment .* is lost/],
  ['drops-comments-on-move', /after moving loadout.* to index \d, the comment .* is lost/],
  ['drops-the-last-comment', /is lost/],
  ['moves-items-without-comments', /lost the comment on its line, at loadout/],
  ['leaves-comments-behind', /is left behind/],
  ['drops-blank-lines', /the line "" is changed or lost/],
  ['realigns-keys', /the line .* is changed or lost/],
  ['respells-numbers', /is written differently, at mass/],
  ['refuses-everything', /every trial edit is refused, such as setting name: this writer would rather not/],
])('fails a writer that %s', async (writer, message) => {
  expect(await roundtrip(writer)).toMatchObject({ status: 1, stdout: expect.stringMatching(message) });
});

it('reports refusals, which lose nothing', async () => {
  const { status, stdout } = await roundtrip('refuses-moves');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^ship.refuses-moves: moving loadout\[\d\] to index \d was refused: this writer would rather not/,
  );
  expect(stdout).toMatch(/\d trial edits? (was|were) refused/);

  const { refused, refusals } = JSON.parse((await roundtrip('refuses-moves', '--format', 'json')).stdout);
  expect(refusals).toHaveLength(refused);
  expect(refusals[0]).toEqual({
    file: 'ship.refuses-moves',
    edit: expect.stringMatching(/^moving/),
    reason: 'this writer would rather not.',
    isWritable: true,
  });
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const missions = `${samples}/enigma/missions/north-atlantic`;

it('a mission goes to YAML and back, and a ship added there is counted', async () => {
  const { fl, text, write } = sandbox(missions);
  await fl('convert', 'slow-convoy.ems', 'convoy.yaml');
  await fl('convert', 'convoy.yaml', 'same.ems');
  expect(text('same.ems')).toBe(text('slow-convoy.ems'));

  write(
    'convoy.yaml',
    text('convoy.yaml').replace(/( +)- vehicle: plane/, '$1- { vehicle: plane, type: fighter }\n$&'),
  );
  await fl('convert', 'convoy.yaml', 'more.ems', '--onto', 'slow-convoy.ems');
  const added = 'bomber\t1\t2\t0\t2\t1\r\nTS\t1\t1\t0\t0\t0.0.0.0.0.0.0.0.0.0.0.0\t100\t0\t100\t0\t0\t100\t100';
  expect(text('more.ems')).toBe(text('slow-convoy.ems').replace('bomber\t1\t2\t0\t1\t1', added));
});

const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync(`${samples}/../docs/games/enigma.md`, 'utf8'));
const lineOf = (part) => yaml.slice(0, yaml.indexOf(part)).split('\n').length;

it.each([
  ['weather: calm', 'weather: clam', 'Did you mean "calm"?'],
  ['speed: 50', 'sped: 50', 'Did you mean "speed"?'],
  ['Night Watch', 'Night → Watch', 'U+2192'],
])('a refusal names the line of the YAML: %s', async (from, to, cause) => {
  const { status, stderr } = await sandbox({ 'a.yaml': yaml.replace(from, to) }).fl('convert', 'a.yaml', 'a.ems');
  expect([status, stderr]).toEqual([1, expect.stringContaining(`fl: a.yaml:${lineOf(from)}:`)]);
  expect(stderr).toContain(cause);
});

it('an error of a mission that was written by hand is shown in the YAML, and fails the command', async () => {
  const { fl } = sandbox({ 'good.yaml': yaml, 'a.yaml': yaml.replace('rangeTarget: 1', 'rangeTarget: 7') });
  const failure = {
    status: 1,
    stderr: expect.stringMatching(`^a.yaml:${lineOf('rangeTarget: 1')}:\\d+: error enigma/unknown-id`),
  };
  expect(await fl('convert', 'a.yaml', 'a.ems')).toMatchObject(failure);
  await fl('convert', 'good.yaml', 'good.ems');
  expect(await fl('convert', 'a.yaml', 'good.ems', '--onto', 'good.ems')).toMatchObject(failure);

  // Errors that the original had do not fail a round trip.
  expect((await fl('convert', 'a.ems', 'again.yaml')).status).toBe(0);
  expect((await fl('convert', 'again.yaml', 'again.ems')).status).toBe(0);
});

it('YAML in the missions folder is not taken for a Fighters Legacy mission', async () => {
  const { fl } = sandbox({ 'missions/set/watch.yaml': yaml });
  for (const path of ['.', 'missions/set/watch.yaml']) expect((await fl('check', path, '--strict')).status).toBe(0);
});

it("the manual's YAML mission converts to one that is clean", async () => {
  const { fl } = sandbox({ 'watch.yaml': yaml });
  await fl('convert', 'watch.yaml', 'watch.ems');
  expect((await fl('check', 'watch.ems', '--strict')).status).toBe(0);
  const { counts } = JSON.parse((await fl('info', 'watch.ems', '--format', 'json')).stdout);
  expect(counts).toEqual({ taskGroups: 2, ships: 2, orders: 2, objectives: 1, messages: 2 });
});

it('a mission is drawn', async () => {
  const { fl, text } = sandbox(missions);
  await fl('render', 'milch-cow.ems', '-o', 'plot.svg');
  expect(text('plot.svg')).toContain('U-Möwe');
});

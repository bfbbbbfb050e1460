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

it("the manual's YAML mission converts to one that is clean", async () => {
  const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync(`${samples}/../docs/games/enigma.md`, 'utf8'));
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

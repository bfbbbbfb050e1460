import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { mission, parse, relationship, resolve, stringify } from './index';

const read = (name) => readFileSync(`${samples}/fighters-legacy/missions/${name}.yaml`, 'utf8');
const PATROL = read('first_patrol');
const WATCH = read('border_watch');
const codesOf = (text) => parse(text).diagnostics.map(({ code }) => code);

describe('rules', () => {
  it.each([
    ['time_scale: 2.0', 'time_scale:'],
    ['"Border Watch"', '1942'],
    ['player: true', 'player: yes\n    loadout: [~, "-", ""]'],
    ['[30000, 10000], [20000, 25000]', '[20000, 25000], [30000, 10000], [20000, 10000]'],
    ['200,0,-400', ' [200, 0, -4e2]'],
    ['mission_failure', 'detonate 0 1.5 -2 300 90 --nuclear'],
    ['mission_failure', 'atc_scramble KLAS demo:hawk 2'],
    ['timer(900)', 'timer(.5)'],
  ])('%j may be %j', (from, to) => {
    expect(WATCH).toContain(from);
    expect(codesOf(WATCH.replace(from, to))).toEqual([]);
  });

  it.each([
    ['    heading: 225\n', '', 'schema/missing-key'],
    ['[9000, 2500, 9000]', '[9000, high, 9000]', 'schema/wrong-type'],
    ['    id: intruder\n', '', 'schema/missing-key'],
    ['id: intruder', 'id: "intruder" x', 'yaml/syntax'],
    ['allies: [green]', 'allies: [grene]', 'mission/unknown-side'],
    ['owner: red', 'owner: Red', 'mission/unknown-side'],
    ['truck,green', 'truck,gren', 'mission/unknown-side'],
    ['look_at: intruder', 'look_at: nobody', 'mission/unknown-object'],
    ['destroy(intruder)', 'destroy( intruder )', 'mission/unknown-object'],
    ['destroy(intruder)', 'destroy()', 'mission/bad-condition'],
    ['timer(900)', 'timer (900)', 'mission/never-fires'],
    ['timer(900)', 'destroy(intruder)', 'mission/never-fires'],
    ['on: mission_start', 'on: timer(901)', 'mission/never-fires'],
    ['mission_failure', 'set_time 25', 'mission/bad-action'],
    ['mission_failure', 'set_weather fog', 'mission/bad-action'],
    ['0,-400)', '0)', 'mission/bad-action'],
    ['heading: 225', 'heading: 225\n    ai: lua patrol', 'mission/no-effect'],
    ['player: true', 'player: true\n    crew: { skill: 1 }', 'mission/no-effect'],
    ['heading: 225', 'heading: 225\n    crew: { seats: [{ seat: 0, role: pilot }] }', 'mission/bad-crew'],
    ['type: circle', 'type: square', 'schema/unknown-value'],
    ['    radius: 8000\n', '', 'schema/missing-key'],
    ['alt_ceiling: 9000', 'alt_ceiling: 0', 'mission/bad-zone'],
    [
      '[[10000, 10000], [30000, 10000], [20000, 25000]]',
      '[[0, 10], [6, -8], [-10, 3], [10, 3], [-6, -8]]',
      'mission/bad-zone',
    ],
    ['radius: 120', 'period: 0', 'mission/bad-shot'],
    ['id: strait', 'id: harbour', 'mission/duplicate-id'],
  ])('%j as %j gives %s alone', (from, to, code) => {
    expect(codesOf(WATCH.replace(from, to))).toEqual([code]);
  });

  const aiCodes = (ai) => codesOf(PATROL.replace('sam 12000', ai));
  it.each([
    'aaa',
    'loiter 0 0 0 900 300 0.5 ccw',
    'waypoint 0 1 2 3 4 5 --loop',
    'swarm 1 2 3',
    'swarm_follow 2',
    'wingman 0 engage_bandits',
    'split_s',
  ])('ai may be %j', (ai) => expect(aiCodes(ai)).toEqual([]));
  it.each(['', 'lua', 'patrol', 'sam far', 'waypoint 0 1 2 3', 'escort lead', 'samurai'])('ai may not be %j', (ai) => {
    expect(aiCodes(ai)).toEqual(['mission/bad-ai']);
  });
});

it('finds the names inside strings', () => {
  const document = parse(PATROL.replace('set_weather overcast', 'atc_scramble demo:field demo:hawk'), {
    path: 'a.yaml',
  });
  const inside = mission.symbols(document).filter(({ within }) => within);
  expect(inside.map(({ kind, range, scope }) => [kind, document.text.slice(range.start, range.end), scope])).toEqual([
    ['script', 'patrol', undefined],
    ['airport', 'demo:field', undefined],
    ['entity', 'demo:hawk', undefined],
    ['object', 'battery', 'a.yaml'],
    ['object', 'lead', 'a.yaml'],
  ]);
});

it('resolves defaults, stations and places', () => {
  const { anchor, objects } = resolve(parse(PATROL));
  expect(anchor).toEqual({ lat: 36.24917, lon: -114.99611 });
  expect(objects[0].loadout).toEqual(['demo:cannon', '', 'demo:tank']);
  // A degree of latitude is 111,195 m.
  expect(objects[1]).toMatchObject({
    start: 'air',
    player: false,
    place: { lat: expect.closeTo(36.24917 + 500 / 111_195, 6), alt: 1500 },
  });
  const watch = resolve(parse(WATCH));
  expect(watch.objects[0].world).toEqual([0, 3000, 0]);
  expect(watch.cameras.shots[0]).toMatchObject({ fov: 60, radius: 120, height: 50, period: 30 });
});

it('alliance runs both ways, and all else is hostile', () => {
  const watch = resolve(parse(WATCH));
  const pairs = ['green blue', 'blue green', 'red red', 'green red', 'blue grey'].map((pair) =>
    relationship(watch, ...pair.split(' ')),
  );
  expect(pairs).toEqual(['friendly', 'friendly', 'friendly', 'hostile', undefined]);
});

it('writes a fresh file in the usual style', () => {
  expect(stringify(parse(PATROL).value)).toContain(
    'time: { hour: 6, minute: 45 }\nwind: { heading: 270, speed: 4.5 }\nweather:\n  preset:',
  );
  expect(stringify(parse(PATROL).value)).toContain('  - on: timer(300)\n');
});

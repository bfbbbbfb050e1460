import { blank } from '@fl/frontline-png';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus } from '../../../../../test-corpus.fixture';
import { missionFor, nextMission, recordOutcome, resolve, simulate, startCampaign } from '../index';
import { packIn, placeholder, SAMPLE, sample } from '../pack.fixture';
import { fillsFor } from './fills';

/** Wins every mission, and gives the first few sorties. */
function sortiesOf({ view }, path, count, options = {}) {
  const campaign = resolve(view.document(path));
  const sorties = [];
  for (let state = startCampaign(campaign, options); sorties.length < count; ) {
    const given = nextMission(campaign, state);
    if (given.mission.kind === 'sortie')
      sorties.push({ ...given.mission, ...missionFor(view, campaign, given, options) });
    state = recordOutcome(campaign, given.state, 'success');
  }
  return sorties;
}

describe.skipIf(!hasCorpus)('the real campaign', () => {
  const folder = `${corpus}/fighters-legacy/base-pack`;
  const path = 'missions/campaign_nttr.yaml';

  it('gives the sorties worked out from the game’s source', async () => {
    const probe = `# ${placeholder('opfor.count')} ${placeholder('player_flight.size')}\n`;
    const text = (await packIn(folder)).view.document('templates/nttr_intercept.yaml').text + probe;
    const sorties = sortiesOf(await packIn(folder, { 'templates/nttr_intercept.yaml': text }), path, 7);
    expect(sorties.map(({ role }) => role)).toEqual([
      'intercept',
      'intercept',
      'intercept',
      'strike',
      'intercept',
      'intercept',
      'cap',
    ]);
    expect(sorties[0].id).toBe('dynamic:nttr:intercept#1');
    expect(sorties[0].mission.value.objects).toMatchObject([
      { lat: 37.28846, lon: -117.44444 },
      { lat: 38.45513, lon: -117.44444 },
    ]);
    expect(sorties[0].mission.text.endsWith('# 18 3\n')).toBe(true);
  });

  it('gives valid sorties for 100 seeds of 20, and the same bytes for the same seed', async () => {
    const project = await packIn(folder);
    expect(simulate(project, resolve(project.view.document(path)))).toMatchObject({
      sorties: 2000,
      neverReached: [],
      deadEnds: [],
      invalid: [],
    });
    const texts = (seed) => sortiesOf(project, path, 20, { seed }).map(({ mission }) => mission.text);
    expect(texts(9)).toEqual(texts(9));
    expect(texts(9)).not.toEqual(texts(10));
  });
});

describe('a sortie', () => {
  const WAR = 'missions/coast_war.yaml';
  const war = sample(WAR).replace(/.*role: sead.*\n/, '');

  it('is its template without the header, with placeholders filled in comments too', async () => {
    const [{ mission, errors }] = sortiesOf(await packIn(SAMPLE, { [WAR]: war }), WAR, 1);
    expect(errors).toEqual([]);
    expect(mission.text).toMatch(/^# A truck behind the lines\.\nname: "Strike: coast sector"\n/);
    expect(mission.text).toMatch(/# One of the 9 units.*\n(.*\n){3} {4}pos: \[-\d+\.\d, -\d+\.\d, -\d+\.\d\]\n/);
  });

  it.each(['a #b', 'a: b', '{ a: 1 }', 'a\\nalt: 5'])(
    'is refused when the theater id %j would not stay one value',
    async (id) => {
      const changes = {
        [WAR]: war.replace(/(id|unlock|theater): coast\n/g, `$1: "${id}"\n`),
        'templates/strike.yaml': sample('missions/first_patrol.yaml').replace('"First Patrol"', () =>
          placeholder('theater.id'),
        ),
      };
      const [{ errors }] = sortiesOf(await packIn(SAMPLE, changes), WAR, 1);
      expect(errors).toContainEqual(expect.objectContaining({ code: 'template/bad-fill', line: 3 }));
    },
  );

  it('is refused when the frontline has no ground for it', async () => {
    const empty = blank({ cols: 24, rows: 20 }).bytes();
    const [{ errors }] = sortiesOf(await packIn(SAMPLE, { [WAR]: war, 'frontlines/coast_start.png': empty }), WAR, 1);
    expect(errors).toMatchObject([
      { code: 'template/no-place', message: expect.stringContaining('has no friendly ground') },
    ]);
  });
});

describe('fills', () => {
  // One column from 5° north down to the equator, so each pixel is 111 km.
  const ground = {
    frontline: { cols: 1, rows: 5, pixels: Uint8Array.of(200, 255, 9, 9, 9) },
    bounds: { min_lat: 0, max_lat: 5, min_lon: 0, max_lon: 1 },
  };
  const situation = { theater: 't', number: 4, side: 0, forces: { enemy: 50, friendly: 7 }, ground };
  const pick = (fills) =>
    ['target_area.lat', 'ingress.lat', 'opfor.count', 'player_flight.size'].map((name) => fills.get(name));

  it('take the first ground from the north-west', () => {
    expect(pick(fillsFor(situation))).toEqual(['4.50000', '2.50000', '50', '3']);
    expect(pick(fillsFor({ ...situation, side: 1 })).slice(0, 2)).toEqual(['3.50000', '4.50000']);
  });

  it('can honour the header', () => {
    const declared = {
      target_area: { prefer: 'contested' },
      ingress: { min_distance_km: 200 },
      opfor: { scale: 0.15 },
      player_flight: { size: '1..2' },
    };
    expect(pick(fillsFor(situation, declared))).toEqual(['3.50000', '1.50000', '8', '1']);
    expect(pick(fillsFor(situation, { ingress: { min_distance_km: 9000 }, player_flight: { size: '6' } }))).toEqual([
      '4.50000',
      '0.50000',
      '50',
      '6',
    ]);
  });
});

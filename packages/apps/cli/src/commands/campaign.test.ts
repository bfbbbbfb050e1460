import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

function campaignIn(pack = `${samples}/fighters-legacy`, path = 'pack/missions/coast_war.yaml') {
  const box = sandbox();
  box.copy(pack, 'pack');
  return {
    ...box,
    change: (file, from, to) => box.write(`pack/${file}`, box.text(`pack/${file}`).replace(from, to)),
    next: (...args) => box.fl('campaign', 'next', path, '--state', 'war.flsave', '-o', 'sortie.yaml', ...args),
    record: (outcome) => box.fl('campaign', 'record', path, outcome, '--state', 'war.flsave'),
    simulate: (...args) => box.fl('campaign', 'simulate', path, ...args),
  };
}

describe('next and record', () => {
  it('start with the first story, and go on to sorties', async () => {
    const { next, record, text } = campaignIn();
    expect(await next('--seed', '7')).toMatchObject({ status: 0, stdout: 'first_patrol: First Patrol\n' });
    expect(text('sortie.yaml')).toBe(text('pack/missions/first_patrol.yaml'));
    expect((await record('success')).stdout).toBe('first_patrol: success. 0 sorties flown, 1 story won.\n');
    expect(text('war.flsave')).toBe(
      [
        'sorties=0\nrng=7\ndynamic_counter=0\ncompleted=first_patrol\nreached=',
        'story=first_patrol;0;1;0;campaign_start\nstory=border_watch;1;0;0;after_sorties:3',
        'theater=coast;frontlines/coast_start.png;1;blue/armor=6,red/armor=2,red/sam=2,red/trucks=5\n',
      ].join('\n'),
    );
    expect(JSON.parse((await next('--format', 'json')).stdout)).toMatchObject({
      kind: 'sortie',
      theater: 'coast',
      number: 1,
    });
    expect(text('sortie.yaml')).toMatch(/^# .*\nname: /);

    const given = [text('sortie.yaml'), text('war.flsave')];
    await record('abandon');
    await next();
    expect([text('sortie.yaml'), text('war.flsave')]).toEqual(given);
  });

  it('record one outcome for each mission', async () => {
    const { next, record } = campaignIn();
    expect(await record('success')).toMatchObject({ status: 2, stderr: expect.stringContaining('Start the campaign') });
    await next();
    await record('success');
    expect(await record('success')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No mission is waiting'),
    });
  });

  it('write nothing for a mission that cannot be flown', async () => {
    const { next, change, snapshot } = campaignIn();
    change('missions/first_patrol.yaml', 'hour: 6', 'hour: 60');
    const before = snapshot();
    expect(await next()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('pack/missions/first_patrol.yaml:7'),
    });
    expect(snapshot()).toEqual(before);
  });

  it('leave a file that is no save alone', async () => {
    const { next, write, text } = campaignIn();
    write('war.flsave', 'my notes\n');
    expect((await next()).status).toBe(1);
    expect(text('war.flsave')).toBe('my notes\n');
  });

  it("replace an earlier sortie in the pack, but none of the author's files", async () => {
    const { next } = campaignIn();
    for (const file of ['missions/border_watch.yaml', 'templates/sead.yaml', 'weapons/dart.toml']) {
      expect(await next('-o', `pack/${file}`)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
    }
    expect([
      (await next('-o', 'pack/missions/next.yaml')).status,
      (await next('-o', 'pack/missions/next.yaml')).status,
    ]).toEqual([0, 0]);
  });

  it('take tags from --reached, in a pack that has no manifest yet', async () => {
    const { fl, copy, write } = sandbox();
    copy(`${samples}/fighters-legacy/missions`, 'missions');
    write(
      'missions/tale.yaml',
      'name: Tale\nsides: [a, b]\nstory:\n  - { id: ford, file: first_patrol, trigger: { frontline_reaches: river } }\n',
    );
    const next = (...args) =>
      fl('campaign', 'next', 'missions/tale.yaml', '--state', 's.flsave', '-o', 'm.yaml', ...args);
    expect(await next()).toMatchObject({
      status: 1,
      stderr: 'fl: there is nothing left to fly: ford waits for frontline_reaches:river.\n',
    });
    expect((await next('--reached', 'river')).stdout).toBe('ford: First Patrol\n');
  });

  it.skipIf(!hasCorpus)('give a sortie of the real campaign that passes fl check', async () => {
    const { next, record, fl, text } = campaignIn(
      `${corpus}/fighters-legacy/base-pack`,
      'pack/missions/campaign_nttr.yaml',
    );
    await next();
    await record('success');
    expect((await next('-o', 'pack/missions/sortie.yaml')).stdout).toBe(
      'dynamic:nttr:intercept#1: Intercept — nttr sector\n',
    );
    expect(text('pack/missions/sortie.yaml')).toContain('lat: 37.28846\n    lon: -117.44444\n');
    expect(await fl('check', '--strict', 'pack/missions/sortie.yaml')).toMatchObject({ status: 0 });
  });
});

describe('simulate', () => {
  it('finds nothing wrong with the sample', async () => {
    const { status, stdout } = await campaignIn().simulate('--seeds', '10');
    expect([status, stdout.split('\n').at(-2)]).toEqual([
      0,
      '10 plays, 200 sorties: 0 stories never reached, 0 dead ends, 0 errors.',
    ]);
  });

  it('reports stories never reached, dead ends and invalid sorties', async () => {
    const { simulate, change } = campaignIn();
    change('missions/coast_war.yaml', 'weight: 2', 'requires: sam');
    change('missions/coast_war.yaml', 'after_sorties: 3', 'after_sorties: 9');
    change('templates/strike.yaml', 'demo:truck', 'demo:lorry');
    const { status, stdout } = await simulate('--seeds', '5', '--win-rate', '1', '--format', 'json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      sorties: 20,
      neverReached: ['border_watch'],
      deadEnds: [{ after: 'winning a sortie in coast', waiting: ['border_watch'], seed: 1, plays: 5 }],
      invalid: [{ error: { code: 'pack/missing-def', file: 'pack/templates/strike.yaml', line: 28 } }],
    });
  });
});

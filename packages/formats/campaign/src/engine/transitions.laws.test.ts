import fc from 'fast-check';
import { expect, it } from 'vitest';
import { campaignSave, nextMission, parse, recordOutcome, resolve, startCampaign, stringify } from '../index';
import { draw, seedOf } from './random';

it('seeds and draws as the game does', () => {
  let state = seedOf('Range War');
  expect(state).toBe(0xa24eed0baa32c88cn);
  for (const value of [3457303466, 1738041048, 2112602120, 305723421, 273753584, 2860714936, 1893550924]) {
    expect(draw(state).value).toBe(value);
    state = draw(state).state;
  }
});

const IDS = ['a', 'b', 'c', 'd'];
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const theaterIds = fc.constantFrom('north', 'south');
const stories = fc.tuple(
  ...IDS.map((id) =>
    fc
      .tuple(
        some({
          trigger: fc.constantFrom('campaign_start', { after_sorties: 2 }, 'after_sorties:1', {
            frontline_reaches: 'river',
          }),
          locks_dynamic: fc.boolean(),
        }),
        theaterIds,
        some({
          set_frontline: fc.constant(`${id}_won.png`),
          unlock: theaterIds,
          next: fc.record({ id: fc.constantFrom(...IDS), after_sorties: fc.nat(2) }, { noNullPrototype: true }),
        }),
        fc.subarray([
          ['retry', false],
          ['set_frontline', `${id}_lost.png`],
          ['next', { id: IDS[3 - IDS.indexOf(id)] }],
          ['unlock_dynamic', true],
        ]),
      )
      .map(([rest, theater, on_complete, failure]) => ({
        id,
        file: id,
        theater,
        on_complete,
        on_fail: Object.fromEntries(failure),
        ...rest,
      })),
  ),
);

/** The rules in other terms: a countdown for each armed story, and the enemy's units as a queue. */
class Model {
  waits = new Map();
  tags = new Set();
  finished = new Set();
  fronts = { north: 'start.png', south: 'start.png' };
  units = { north: ['armor', 'sam', 'sam', 'truck'], south: ['armor', 'sam', 'sam', 'truck'] };

  constructor(story) {
    this.story = story;
    this.locked = new Set(story.map((beat) => beat.on_complete.unlock));
    for (const { id, trigger } of story.filter((beat) => beat.trigger)) {
      this.waits.set(id, { campaign_start: 0, 'after_sorties:1': 1 }[trigger] ?? trigger.after_sorties ?? 'river');
    }
  }

  next() {
    const due = this.story.find(({ id }) => this.waits.get(id) <= 0 || this.tags.has(this.waits.get(id)));
    return (
      due?.id ??
      ['north', 'south'].find((id) => !this.locked.has(id) && (id === 'south' || this.units.north.includes('sam')))
    );
  }

  end(id, isWon) {
    const beat = this.story.find((other) => other.id === id);
    if (!beat) {
      for (const [other, wait] of this.waits) if (wait !== 'river') this.waits.set(other, wait - 1);
      if (isWon) this.units[id].shift();
      return;
    }
    const effects = isWon
      ? beat.on_complete
      : Object.fromEntries(
          Object.entries(beat.on_fail)
            .filter(([key]) => key !== 'retry')
            .slice(0, 1),
        );
    if (isWon || Object.keys(effects).length > 0) {
      this.waits.delete(id);
      this.finished.add(id);
    }
    if (effects.set_frontline) this.fronts[beat.theater] = effects.set_frontline;
    if (effects.next && !this.finished.has(effects.next.id))
      this.waits.set(effects.next.id, effects.next.after_sorties ?? 0);
    this.locked.delete(effects.unlock);
  }
}

function campaignWith(story) {
  const theater = (id, template) => ({
    id,
    initial_frontline: 'start.png',
    frontline_grid: { cols: 1, rows: 1 },
    ground_units: { red: { truck: 1, sam: 2, armor: 1 }, blue: { armor: 3 } },
    templates: [{ role: 'sead', file: 't.yaml', ...template }],
  });
  const dynamic = { theaters: [theater('north', { requires: 'enemy_sam' }), theater('south')] };
  return resolve(parse(stringify({ name: 'Model', sides: ['blue', 'red'], dynamic, story })));
}

it('follows a model of the lock and failure rules, through a save at every step', () => {
  const steps = fc.array(fc.constantFrom('success', 'success', 'failure', 'failure', 'abandon', 'river'), {
    minLength: 8,
    maxLength: 20,
  });
  const property = fc.property(stories, steps, (story, outcomes) => {
    const campaign = campaignWith(story);
    const model = new Model(story);
    let save = campaignSave.parse(campaignSave.stringify(startCampaign(campaign)));
    for (const outcome of outcomes) {
      if (outcome === 'river') model.tags.add('river');
      const given = nextMission(campaign, save.value, { reached: outcome === 'river' ? ['river'] : [] });
      expect(given.mission?.theater ?? given.mission?.id).toBe(model.next());
      expect(nextMission(campaign, given.state)).toEqual(given);
      const isFlown = given.mission && outcome !== 'river';
      if (isFlown && outcome !== 'abandon') model.end(model.next(), outcome === 'success');
      save = save.update(isFlown ? recordOutcome(campaign, given.state, outcome) : given.state);

      for (const { id, frontline, unlocked, units } of save.value.theater) {
        const left = ['armor', 'sam', 'truck'].flatMap((unit) => Array(units[`red/${unit}`]).fill(unit));
        expect([frontline, unlocked, left, units['blue/armor']]).toEqual([
          model.fronts[id],
          !model.locked.has(id),
          model.units[id],
          3,
        ]);
      }
    }
  });
  fc.assert(property, { seed: 5, numRuns: Number(process.env.RUNS ?? 120) });
});

it('does not start the draw at 0', () => {
  expect(BigInt(startCampaign(campaignWith([]), { seed: 0 }).rng)).toBe(0x9e3779b97f4a7c15n);
});

it("refuses another campaign's state", () => {
  const state = {
    ...startCampaign(campaignWith([])),
    theater: [{ id: 'east', frontline: '', unlocked: true, units: {} }],
  };
  expect(() => nextMission(campaignWith([]), state)).toThrow('belongs to another campaign');
});

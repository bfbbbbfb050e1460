import { expect, it } from 'vitest';
import { nextMission, parse, recordOutcome, resolve, startCampaign } from '../index';

const loop = resolve(
  parse(`name: W
sides: [a, b]
story:
  - { id: raid, file: m, trigger: campaign_start, on_fail: { next: { id: escape } } }
  - { id: escape, file: m, on_complete: { next: { id: raid } } }
`),
);
const fly = (state, outcome) => recordOutcome(loop, nextMission(loop, state).state, outcome);

it('never arms a finished story again, though it was lost', () => {
  const lost = fly(startCampaign(loop), 'failure');
  expect([lost.completed, lost.story]).toMatchObject([
    [],
    [
      { armed: false, completed: true },
      { armed: true, trigger: 'campaign_start' },
    ],
  ]);
  expect(nextMission(loop, fly(lost, 'success')).mission).toBeUndefined();
});

it('knows a lost story in a save that only disarmed it', () => {
  const lost = fly(startCampaign(loop), 'failure');
  lost.story[0].completed = false;
  expect(nextMission(loop, fly(lost, 'success')).mission).toBeUndefined();
});

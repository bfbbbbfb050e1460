import { expect, it } from 'vitest';
import { campaignSave } from '../index';

const SAVE =
  'sorties=2\r\nrng=18446744073709551615\r\ndynamic_counter=2\r\nmood=grim\r\ncompleted=a\r\nstory=a;0;1;0;campaign_start\r\ntheater=t;f.png;1;red/sam=02,red/armor=5';

it('reads every kind of line', () => {
  expect(campaignSave.parse(SAVE).value).toEqual({
    sorties: 2,
    rng: '18446744073709551615',
    dynamic_counter: 2,
    mood: 'grim',
    completed: ['a'],
    story: [{ id: 'a', armed: false, completed: true, baseline: 0, trigger: 'campaign_start' }],
    theater: [{ id: 't', frontline: 'f.png', unlocked: true, units: { 'red/sam': 2, 'red/armor': 5 } }],
  });
});

it('changes only what is asked', () => {
  const edited = campaignSave.parse(SAVE).edit((save) => {
    save.theater[0].units['red/armor']--;
    save.reached = ['river', 'ridge'];
  });
  expect(edited.text).toBe(SAVE.replace('armor=5', 'armor=4').replace('story=', 'reached=river,ridge\r\nstory='));
});

it('refuses a separator inside a value', () => {
  expect(() => campaignSave.parse(SAVE).edit((save) => save.completed.push('a,b'))).toThrow(
    'completed[1]: a saved campaign cannot contain ","',
  );
});

import { type Explanation, Sample } from '@fl/core/format';

const goals = new Sample({ 'SECBASE.GOL': 'GOL 1.0\n  GOAL: 0 TRIG: 0\n' });
const texts = new Sample({ 'TEXT.MSG': 'MSG 1.0\nMSGS 2\n900 0: "The lift is on"\n901 0: "The lift is off"\n' });

/** The diagnostics of GOL, JEDI.LVL and TEXT.MSG. */
export const missionCodes = {
  'dark-forces/bad-goal': {
    severity: 'warning',
    meaning: 'The game skips a goal whose kind is not ITEM or TRIG, or whose number is not from 0 to 9.',
    example: goals.brokenBy('TRIG:', 'TRIGGER:'),
  },
  'dark-forces/hidden-text': {
    severity: 'warning',
    meaning:
      'The player cannot see all or part of a text. Either an earlier text has the same number, or the game cuts the text at a # or after 80 characters.',
    example: texts.brokenBy('901', '900'),
  },
} satisfies Record<string, Explanation>;

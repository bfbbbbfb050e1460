import { Sample } from '@fl/core/format';

const BURNER = '[burner]\nid = twin\npower_kw = 5800\n';

const mod = new Sample({
  'balloons/zephyr.ini': '[balloon]\nname = Zephyr\nburner = twin\n\n[load]\nlift_kg = 600\nbasket_kg = 80\n',
  'burners/twin.ini': BURNER,
});

/** What `fl explain` says. `laws.js` tests each example. */
export const codes = {
  'ini/syntax': {
    severity: 'error',
    meaning: 'A line is not a section header, a key with its value, or a comment.',
    example: mod.brokenBy('basket_kg = 80', 'basket_kg 80'),
  },
  'balloons/too-heavy': {
    severity: 'error',
    meaning: 'The basket is too heavy for the envelope, so the balloon never leaves the ground.',
    example: mod.brokenBy('basket_kg = 80', 'basket_kg = 800'),
  },
  'balloons/missing-burner': {
    severity: 'error',
    meaning: 'A balloon names a burner that no file defines.',
    example: mod.brokenBy('burner = twin', 'burner = twni'),
  },
  'balloons/duplicate-burner': {
    severity: 'error',
    meaning: 'Two burners have the same id, so a balloon cannot tell them apart.',
    example: mod.brokenWith({ 'burners/twin2.ini': BURNER }),
  },
};

import { foldCase, nearest, type Reporter, type Subject, show } from '@fl/core/format';
import type { Code } from '../codes';
import { checkCosts, checkOrder } from '../numbers';
import type { WeaponFile } from './schema';

/** The families that the game's own AI tables name. A mod may add others. */
const FAMILIES = [
  'conventionalbeam',
  'conventionalmine',
  'emitter',
  'energycannon',
  'gauss',
  'heavybeam',
  'laser',
  'missile',
  'torpedo',
];

const RANGES = ['pb_range', 'eff_range', 'max_range'];

export function checkFigures({ value: { weapon = {} } }: Subject<WeaponFile>, report: Reporter<Code, WeaponFile>) {
  checkCosts(weapon, ['weapon'], ['cost'], report);
  for (const kind of ['bolt', 'torpedo'] as const)
    checkOrder(weapon[kind]?.rangetable, ['weapon', kind, 'rangetable'], RANGES, report.warning);
}

export function checkFamily({ value }: Subject<WeaponFile>, report: Reporter<Code, WeaponFile>): void {
  const family = value.weapon?.weaponfamily;
  const suggestion = family && !FAMILIES.includes(foldCase(family)) ? nearest(family, FAMILIES) : undefined;
  if (suggestion === undefined) return;
  const message = `The family ${show(family)} looks like a typo. The AI's tables refer to weapons by family, so they may miss this one.`;
  report.warning('sots/unknown-family', ['weapon', 'weaponfamily'], message, { suggestion });
}

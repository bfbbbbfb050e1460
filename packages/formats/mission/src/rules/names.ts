import { show } from '@fl/core/format';
import { localProblems, UNCHECKED } from '@fl/fighters-common/internal';
import { REJECTED, type Rule } from './rule';

/** Sides, objects and zones: each has one name, and every use of a name has its owner. */
export const checkNames: Rule = ({ value, document, has }, report) => {
  const symbols = document.format.symbols?.(document) ?? [];
  const lists = { side: value.sides, object: value.objects, zone: value.airspace_zones };
  for (const [kind, items] of Object.entries(lists)) {
    // One that has lost its name may be the very one that is meant, and has its own diagnostic.
    const isComplete = items?.every((item) => (typeof item === 'string' ? item : item?.id));
    for (const { fault, name, where, details } of localProblems(symbols, kind)) {
      if (fault === 'duplicate') {
        const twice = `Two ${kind}s are called ${show(name)}.`;
        const more = { ...details, hint: 'Give each its own name.' };
        if (kind === 'side') report.warning('mission/duplicate-id', where, `${twice} ${UNCHECKED.outcome}`, more);
        else report.error('mission/duplicate-id', where, `${twice} ${REJECTED}`, more);
      } else if (isComplete && !has([kind, name])) {
        const outcome = where.path?.at(-1) === 'do' ? 'The action cannot work as meant.' : REJECTED;
        const hint = details.suggestion ? undefined : `Add it to ${kind}s, or name one that is there.`;
        const code = kind === 'side' ? 'mission/unknown-side' : 'mission/unknown-object';
        report.error(code, where, `The mission has no ${kind} called ${show(name)}. ${outcome}`, { ...details, hint });
      }
    }
  }
  for (const [index, side] of value.sides?.entries() ?? []) {
    const at = typeof side === 'object' && side.id !== undefined ? (side.allies?.indexOf(side.id) ?? -1) : -1;
    if (at < 0) continue;
    report.warning(
      'mission/self-ally',
      ['sides', index, 'allies', at],
      'The side lists itself as an ally, which changes nothing.',
      {
        hint: 'Name the other side, or remove it.',
      },
    );
  }
};

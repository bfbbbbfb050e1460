import { show } from '@fl/core/format';
import { localProblems, UNCHECKED } from '@fl/fighters-common/internal';
import { REJECTED, type Rule } from './rule';

/** Checks the names of sides, objects and zones: each must be unique, and each reference must match a definition. */
export const checkNames: Rule = ({ value, document, has }, report) => {
  const symbols = document.format.symbols?.(document) ?? [];
  const lists = { side: value.sides, object: value.objects, zone: value.airspace_zones };
  for (const [kind, items] of Object.entries(lists)) {
    // An item without a name has its own diagnostic, and may be the one that the reference means.
    const isComplete = items?.every((item) => (typeof item === 'string' ? item : item?.id));
    for (const { fault, name, where, details } of localProblems(symbols, kind)) {
      if (fault === 'duplicate') {
        const twice = `Two ${kind}s have the id ${show(name)}.`;
        const more = { ...details, hint: `Give each ${kind} a different id.` };
        if (kind === 'side') report.warning('mission/duplicate-id', where, `${twice} ${UNCHECKED.outcome}`, more);
        else report.error('mission/duplicate-id', where, `${twice} ${REJECTED}`, more);
      } else if (isComplete && !has([kind, name])) {
        const outcome = where.path?.at(-1) === 'do' ? 'The action will not work.' : REJECTED;
        const hint = details.suggestion ? undefined : `Add it to ${kind}s, or use an existing id.`;
        const code = kind === 'side' ? 'mission/unknown-side' : 'mission/unknown-object';
        report.error(code, where, `The mission has no ${kind} with the id ${show(name)}. ${outcome}`, {
          ...details,
          hint,
        });
      }
    }
  }
  for (const [index, side] of value.sides?.entries() ?? []) {
    const at = typeof side === 'object' && side.id !== undefined ? (side.allies?.indexOf(side.id) ?? -1) : -1;
    if (at < 0) continue;
    report.warning(
      'mission/self-ally',
      ['sides', index, 'allies', at],
      'This side lists itself as an ally, which has no effect.',
      {
        hint: 'Write the id of the side that you meant, or remove the entry.',
      },
    );
  }
};

import { formatPath } from '@fl/core';
import { type Definition, definitionsIn, type IdKind, referencesIn } from '../ids';
import { type Context, each, isListRead } from '../parts';
import { isAllRead } from '../rows/read';

const KINDS = [
  { kind: 'task-group', noun: 'task group', tag: 'T', key: 'taskGroups' },
  { kind: 'objective', noun: 'objective', tag: 'O', key: 'objectives' },
] as const;

const MOST_IDS_LISTED = 12;

function checkDefinitions({ mission, report }: Context, kind: IdKind, noun: string): Map<number, Definition> {
  const byId = new Map<number, Definition>();
  for (const definition of definitionsIn(mission).filter((other) => other.kind === kind)) {
    const { id, path } = definition;
    const first = byId.get(id);
    if (first) {
      const related = [{ where: first.path, message: 'First used here.' }];
      report.error(
        'enigma/duplicate-id',
        path,
        `Two ${noun}s have the id ${id}, so a line that refers to it could mean either one.`,
        { hint: 'Give this one a different id.', related },
      );
      continue;
    }
    byId.set(id, definition);
    if (id <= 0)
      report.warning('enigma/zero-id', path, `This ${noun} has the id ${id}. Ids start at 1, because 0 means none.`, {
        hint: 'Give it an id above 0.',
      });
  }
  return byId;
}

function checkTriggers({ mission, rows, report }: Context): void {
  const idle = new Set(
    each(mission.objectives, 'objectives').flatMap(([{ id, actions }, path]) =>
      actions?.length === 0 && isListRead(rows, path, 'actions') ? [id] : [],
    ),
  );
  for (const [group, at] of each(mission.taskGroups, 'taskGroups')) {
    for (const [{ trigger = 0 }, path] of each(group.orders, ...at, 'orders')) {
      if (trigger <= 0 || !idle.has(trigger)) continue;
      const message = `This order triggers objective ${trigger}, which has no actions, so nothing will happen.`;
      report.warning('enigma/idle-trigger', [...path, 'trigger'], message, {
        hint: 'Add an OA line to the objective, or write 0 here.',
      });
    }
  }
}

export function checkReferences(context: Context): void {
  const { mission, rows, report } = context;
  const references = referencesIn(mission);
  for (const { kind, noun, tag, key } of KINDS) {
    const byId = checkDefinitions(context, kind, noun);
    // The id that seems to be missing may be one that could not be read, which has its own diagnostic.
    if (!isAllRead(rows, tag) || mission[key]?.some((item) => item?.id === undefined)) continue;
    const listed =
      [...byId.keys()].slice(0, MOST_IDS_LISTED).join(', ') + (byId.size > MOST_IDS_LISTED ? ' and more' : '');
    const hint = byId.size > 0 ? `Use one of the ${noun} ids: ${listed}.` : `Add the ${noun}'s ${tag} line.`;
    for (const reference of references) {
      const { id, path, severity } = reference;
      if (reference.kind !== kind || byId.has(id)) continue;
      report[severity]('enigma/unknown-id', path, `${formatPath(path)} is ${id}, but no ${noun} has that id.`, {
        hint,
      });
    }
  }
  checkTriggers(context);
}

import type { Document, Project, Slot } from '@fl/core';
import { keysAt } from './keys';
import { namesAt } from './names';
import { termsIn } from './terms';
import { type Completion, type Cursor, cursorAt, fieldsAt, PLACEHOLDER, type Trial, tryKey, tryValue } from './trial';
import { commonValuesAt, optionsAt } from './values';

function asKey(cursor: Cursor, project: Project | undefined): Completion[] {
  const trial = tryKey(cursor);
  return trial ? [...keysAt(cursor, trial), ...((project && namesAt(cursor, trial, project)) ?? [])] : [];
}

function asValue(cursor: Cursor, trial: Trial, project: Project | undefined): Completion[] {
  const options = optionsAt(cursor, trial);
  if (!project) return options;
  // A numeric id is a symbol only while the text parses as a number.
  const isNumber = fieldsAt(trial.document, trial.hit.path)[0]?.type === 'integer';
  const asName = isNumber && trial.document.format.symbols ? tryValue(cursor, '1') : trial;
  return [...options, ...((asName && namesAt(cursor, asName, project)) ?? commonValuesAt(cursor, trial, project))];
}

function inSlot(cursor: Cursor, slot: Slot, project: Project | undefined): Completion[] {
  const namesFor = (placeholder: string): Completion[] | undefined => {
    const trial = project && tryValue(cursor, placeholder);
    return trial && namesAt(cursor, trial, project);
  };
  // A numeric id is a symbol only while the text parses as a number.
  return [...termsIn(slot), ...(namesFor(PLACEHOLDER) ?? namesFor('1') ?? [])];
}

function offersAt(cursor: Cursor, offset: number, project: Project | undefined): Completion[] {
  const { document } = cursor;
  const slot = document.format.slotAt?.(document, offset);
  if (slot) return inSlot(cursor, slot, project);
  if (!document.format.schema) return [];
  const trial = tryValue(cursor, cursor.typed + PLACEHOLDER);
  if (!trial) return asKey(cursor, project);
  // A key without a value may parse as a scalar, where the schema has no field or expects a group.
  const fields = fieldsAt(trial.document, trial.hit.path);
  const mayBeKey = fields.length === 0 || fields.some(({ type }) => type === 'record' || type === 'map');
  return [...asValue(cursor, trial, project), ...(mayBeKey ? asKey(cursor, project) : [])];
}

/** The keys, values and names that are valid at an offset. The line may be incomplete. */
export function completionsAt(document: Document, offset: number, project?: Project): Completion[] {
  const byLabel = new Map<string, Completion>();
  for (const offer of offersAt(cursorAt(document, offset), offset, project))
    if (!byLabel.has(offer.label)) byLabel.set(offer.label, offer);
  return [...byLabel.values()];
}

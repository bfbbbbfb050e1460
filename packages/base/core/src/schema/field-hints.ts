// Hints for a missing or wrong value. They are built from the field, so that every format gets an instruction.
import type { Field } from './field';
import { describeLength, describeRange, describeType } from './navigate';

/** A record with more required keys than this has only the first of them named. */
const MOST_KEYS_NAMED = 8;

const PLURALS: Partial<Record<Field['type'], string>> = { number: 'numbers', integer: 'whole numbers' };

/** Whether `describeLength` ends with the number 1, so that a singular noun follows. */
function isSingular({ minLength, maxLength = minLength }: Field): boolean {
  return maxLength === 1;
}

/** A field's length with its noun: `exactly 3 items`, `at least 1 character`. Empty when any length is valid. */
export function describeCount(field: Field, plural: string): string {
  const length = describeLength(field);
  return length && `${length} ${isSingular(field) ? plural.slice(0, -1) : plural}`;
}

function describeNumber(field: Field): string {
  const kind = describeType(field) + (field.unit ? ` (in ${field.unit.symbol})` : '');
  const range = describeRange(field);
  if (range === '') return `${kind}, such as ${field.type === 'integer' ? '0' : '1.5'}`;
  return range.startsWith('at ') ? `${kind} that is ${range}` : `${kind} ${range}`;
}

function describeText(field: Field): string {
  if (field.minLength === 1 && field.maxLength === undefined) return 'text that is not empty';
  const count = describeCount(field, 'characters');
  return count ? `text of ${count}` : 'text';
}

function describeList(field: Field): string {
  const plural = field.item && PLURALS[field.item.type];
  const items = describeCount(field, plural ?? 'items') || plural;
  return items ? `a list of ${items}` : 'a list';
}

function describeRecord(field: Field): string {
  const required = Object.entries(field.fields ?? {}).flatMap(([key, { optional }]) => (optional ? [] : key));
  if (required.length === 0) return describeType(field);
  const named = required.slice(0, MOST_KEYS_NAMED).join(', ');
  const others = required.length - MOST_KEYS_NAMED;
  return `${describeType(field)} that includes ${named}${others > 0 ? ` and ${others} more` : ''}`;
}

/** A valid value in words: `a whole number from 0 to 23`, `a list of exactly 3 numbers`. */
function describeValid(field: Field): string {
  switch (field.type) {
    case 'number':
    case 'integer':
      return describeNumber(field);
    case 'text':
      return describeText(field);
    case 'list':
      return describeList(field);
    case 'record':
      return describeRecord(field);
    case 'choice':
      return field.options?.length === 1 ? `${field.options[0]}` : describeType(field);
    case 'union':
      return [...new Set(field.variants?.map(describeValid))].join(', or ');
    case 'anything':
      return 'a value';
    default:
      return describeType(field);
  }
}

/** An instruction, followed by the field's description. The label lets a description be a fragment: "Its width." */
export function withMeaning(instruction: string, { description }: Field): string {
  return description ? `${instruction} Meaning: ${description}` : instruction;
}

/** The hint for a required key that is missing. */
export function missingKeyHint(key: string, field: Field): string {
  const verb = field.type === 'record' || field.type === 'map' ? ' as' : ' and set it to';
  return withMeaning(`Add ${key}${verb} ${describeValid(field)}.`, field);
}

/** The hint for a value of the wrong type, size or length. */
export function wrongValueHint(field: Field): string {
  return withMeaning(`Write ${describeValid(field)}.`, field);
}

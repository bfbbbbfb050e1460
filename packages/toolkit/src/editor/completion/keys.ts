import { type Document, type Path, valueAt } from '@fl/core';
import { isList } from '@fl/core/format';
import { describeType } from '@fl/core/internal';
import { type Field, fieldAt, variantFor } from '@fl/core/schema';
import { isGroup } from '../../children';
import { type Completion, type Cursor, PLACEHOLDER, type Trial, variantsOf } from './trial';

/** Whether a key is written once for each item of its list, and so may come again. */
function isRepeatable(document: Document, path: Path): boolean {
  return isList(valueAt(document.value, path)) && document.node([...path, 0])?.key !== undefined;
}

function holdsKeys(field: Field): boolean {
  return variantsOf(field).some(({ type, fields, item }) => fields || type === 'map' || (item && holdsKeys(item)));
}

/** The keys that the record at the cursor may yet be given, in the schema's order. */
export function keysAt({ document: typedIn, word }: Cursor, { document, hit }: Trial): Completion[] {
  const path = hit.path.slice(0, hit.path.indexOf(PLACEHOLDER));
  const record = valueAt(document.value, path);
  const declared = fieldAt(document.format.schema, path, document.value);
  const chosen = declared && variantFor(declared, record);
  const fields = variantsOf(chosen?.fields ? chosen : declared).flatMap((field) => Object.entries(field.fields ?? {}));
  // A table header names a group. An existing group may be the parent of a new one.
  const isHeader = /[[.]/.test(typedIn.text.charAt(word.start - 1)) && isGroup(valueAt(record, [PLACEHOLDER]));
  const fits = (key: string, field: Field): boolean =>
    isHeader ? holdsKeys(field) : valueAt(record, [key]) === undefined || isRepeatable(document, [...path, key]);
  return fields
    .filter(([key, field]) => field.ignored === undefined && fits(key, field))
    .map(([key, field]) => ({
      kind: 'key',
      label: key,
      text: key,
      range: word,
      detail: describeType(field) + (field.optional ? '' : ' (required)'),
      meaning: field.description,
    }));
}

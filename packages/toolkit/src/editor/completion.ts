import { type Document, type DocumentSymbol, type Path, type Project, type Span, type Value, valueAt } from '@fl/core';
import { endsLine, isList, isRecord } from '@fl/core/format';
import { describeType, type Field, fieldAt, variantFor } from '@fl/core/schema';
import { replaced } from '../refactor/respell';
import { extensionOf } from '../registry';
import { type Hit, hitAt, symbolAt } from './places';
import { attempt, type Cursor, cursorAt, STAND_IN, tryText } from './trial';

/** Something that could be written at the cursor. */
export interface Completion {
  kind: 'key' | 'value' | 'name';
  label: string;
  /** What to put in place of `range`. It differs from `label` by quotes, or where the file has a number for a name. */
  text: string;
  range: Span;
  /** A key's type, or the file that defines a name. */
  detail?: string;
  meaning?: string;
}

/** A document in which the word at the cursor has become a scalar. */
interface Trial {
  document: Document;
  hit: Hit;
  /** What stands for the word, and the quotes that it needed before and after. */
  standIn: string;
  open: string;
  close: string;
}

/** What goes between a key and its value, in one syntax or another. */
const SEPARATORS = [' = ', ': ', '\t'];

function variantsOf(field: Field | undefined): Field[] {
  return field?.variants?.flatMap(variantsOf) ?? (field ? [field] : []);
}

function tryValue({ document, word, quote, endings }: Cursor, standIn: string): Trial | undefined {
  for (const open of quote ? [''] : ['', '"']) {
    for (const ending of endings) {
      const tried = tryText(document, word, open + standIn + open + ending);
      const hit = tried && hitAt(tried, word.start + open.length);
      if (tried && hit && !hit.isKey && hit.node.text.includes(standIn))
        return { document: tried, hit, standIn, open, close: open || (ending && quote) };
    }
  }
  return undefined;
}

function valuesAt({ word, quote }: Cursor, { document, hit, open, close }: Trial): Completion[] {
  const fields = variantsOf(fieldAt(document.format.schema, hit.path, document.value));
  const options = fields.flatMap(
    (field): readonly Value[] => field.options ?? (field.type === 'flag' ? [true, false] : []),
  );
  if (hit.value !== STAND_IN) return [];
  const spell = (option: Value): string | undefined =>
    attempt(() => document.update(replaced(document.value as Value, hit.path, () => option)).node(hit.path)?.text);
  // Asking the format costs a parse, so the first answer settles whether it writes the options as they are named.
  const [first] = options;
  const isAsNamed = typeof first === 'string' && (spell(first)?.includes(first) ?? true);
  return [...new Set(options)].flatMap((option) => {
    const label = String(option);
    const isPlain = typeof option === 'string' && isAsNamed && (quote || open || !/\s/.test(option));
    const text = isPlain ? open + label + close : quote ? undefined : (spell(option) ?? label);
    return text === undefined ? [] : { kind: 'value', label, text, range: word };
  });
}

/** The ways in which a use may spell a file that defines a name: a bare name is tried first, by the caller. */
const FILE_SPELLINGS = [(file: string) => file.slice(file.lastIndexOf('/') + 1), (file: string) => file];

function namesAt({ word }: Cursor, trial: Trial, { view }: Project): Completion[] {
  const { document, standIn, open, close } = trial;
  const at = word.start + open.length;
  const symbol = document.format
    .symbols?.(document)
    .find(({ role, range }) => role === 'reference' && range.start <= at && at + standIn.length <= range.end);
  if (!symbol) return [];
  const endInTrial = symbol.range.end;
  const range = { start: symbol.range.start - open.length, end: word.end + endInTrial - at - standIn.length };
  const offer = (label: string, detail: string): Completion => ({
    kind: 'name',
    label,
    text: open + label + close,
    range,
    detail,
  });
  const definitionsFor = ({ kind, scope }: DocumentSymbol) => view.definitions(kind, undefined, scope);
  const named = definitionsFor(symbol).map(({ name, file }) => offer(name, file));
  if (named.length > 0) return named;

  const files = view.definitions(symbol.kind).filter(({ fromPath, file }) => fromPath && extensionOf(file));
  for (const spell of files[0] ? FILE_SPELLINGS : []) {
    const spelled = spell(files[0]?.file ?? '');
    const tried = tryText(document, symbol.range, spelled);
    const use = tried && symbolAt(tried, symbol.range.start + spelled.lastIndexOf('.'));
    const fitting = use ? definitionsFor(use) : [];
    // A whole path names its own scope, so any file will do.
    if (fitting.length > 0)
      return (spelled.includes('/') ? files : fitting).map(({ file }) => offer(spell(file), file));
  }
  return [];
}

/** Whether a key is written once for each item of its list, and so may come again. */
function isRepeatable(document: Document, path: Path): boolean {
  return isList(valueAt(document.value, path)) && document.node([...path, 0])?.key !== undefined;
}

function tryKey({ document, word, endings }: Cursor): { document: Document; path: Path } | undefined {
  const values = endsLine(document.text, word.end) ? SEPARATORS.map((separator) => `${separator}0`) : [];
  for (const value of [...values, '', ...(values[0] ? [] : SEPARATORS.map((separator) => `${separator}0`))]) {
    for (const ending of endings) {
      const tried = tryText(document, word, STAND_IN + value + ending);
      const hit = tried && hitAt(tried, word.start);
      const depth = hit?.isKey ? hit.path.indexOf(STAND_IN) : -1;
      if (tried && hit && depth >= 0 && (value === '' || String(hit.value) === '0'))
        return { document: tried, path: hit.path.slice(0, depth) };
    }
  }
  return undefined;
}

function keysAt(cursor: Cursor): Completion[] {
  const found = tryKey(cursor);
  if (!found) return [];
  const { document, path } = found;
  const record = valueAt(document.value, path);
  const declared = fieldAt(document.format.schema, path, document.value);
  const chosen = declared && variantFor(declared, record);
  const fields = variantsOf(chosen?.fields ? chosen : declared).flatMap((field) => Object.entries(field.fields ?? {}));
  // In a header, only a group can follow, and one that is there already may be on the way to another.
  const own = valueAt(record, [STAND_IN]);
  const isHeader = cursor.document.text.slice(0, cursor.word.start).match(/[[.]$/) && (isRecord(own) || isList(own));
  const fits = (key: string, field: Field): boolean =>
    isHeader
      ? variantsOf(field).some(({ type, fields: keys, item }) => keys || type === 'map' || item?.fields)
      : valueAt(record, [key]) === undefined || isRepeatable(document, [...path, key]);
  return fields
    .filter(([key, field]) => field.ignored === undefined && fits(key, field))
    .map(([key, field]) => ({
      kind: 'key',
      label: key,
      text: key,
      range: cursor.word,
      detail: describeType(field) + (field.optional ? '' : ' (required)'),
      meaning: field.description,
    }));
}

function offersAt(cursor: Cursor, project: Project | undefined): Completion[] {
  const trial = tryValue(cursor, STAND_IN);
  if (!trial) return keysAt(cursor);
  const fields = variantsOf(fieldAt(cursor.document.format.schema, trial.hit.path, trial.document.value));
  // An id that is a number is a name only while it reads as one.
  const asName = fields.every(({ type }) => type === 'integer') ? tryValue(cursor, '1') : trial;
  return [
    ...valuesAt(cursor, trial),
    ...(project && asName ? namesAt(cursor, asName, project) : []),
    // The first key of a new group has nothing yet to tell it from a scalar.
    ...(fields.some((field) => field.fields) ? keysAt(cursor) : []),
  ];
}

/** The keys, enum values and names that could stand at an offset. The line may be half typed. */
export function completionsAt(document: Document, offset: number, project?: Project): Completion[] {
  if (!document.format.schema) return [];
  const byLabel = new Map<string, Completion>();
  for (const offer of offersAt(cursorAt(document, offset), project))
    if (!byLabel.has(offer.label)) byLabel.set(offer.label, offer);
  return [...byLabel.values()];
}

import {
  type Document,
  type DocumentSymbol,
  type Edit,
  EditError,
  equal,
  type Path,
  type TextEdit,
  type Value,
  valueAt,
} from '@fl/core';
import { entriesOf, isList, isRecord, show } from '@fl/core/format';

/** A symbol, and the name that it is to have. */
export interface NameEdit {
  symbol: DocumentSymbol;
  to: string;
}

const widthOf = ({ symbol: { within } }: NameEdit): number =>
  within ? within[1] - within[0] : Number.POSITIVE_INFINITY;

/** A name in a script's code is not part of the document's value, so only its range identifies it. */
const isInValue = ({ symbol }: NameEdit): boolean => symbol.path.length > 0;

const placeOf = ({ symbol: { path, key = false, range } }: NameEdit): string =>
  JSON.stringify(path.length > 0 ? [path, key] : range.start);

/** If one name is inside another, such as a tech's name in the key of its string, changing the inner changes both. */
function innermost(nameEdits: readonly NameEdit[]): NameEdit[] {
  const byPlace = new Map<string, NameEdit[]>();
  return nameEdits
    .toSorted((a, b) => widthOf(a) - widthOf(b) || 0)
    .filter((nameEdit) => {
      const kept = byPlace.get(placeOf(nameEdit)) ?? [];
      byPlace.set(placeOf(nameEdit), kept);
      const [start, end] = nameEdit.symbol.within ?? [0, Number.POSITIVE_INFINITY];
      if (kept.some(({ symbol: { within } }) => !within || (within[0] < end && start < within[1]))) return false;
      kept.push(nameEdit);
      return true;
    });
}

function spliced(written: string, { symbol: { within }, to }: NameEdit): string {
  return within ? written.slice(0, within[0]) + to + written.slice(within[1]) : to;
}

function newScalar(old: Value | undefined, nameEdit: NameEdit): Value {
  if (typeof old !== 'number') return spliced(String(old), nameEdit);
  const { symbol, to } = nameEdit;
  if (String(Number.parseInt(to, 10)) !== to)
    throw new EditError(symbol.path, `the id of a ${symbol.kind} must be a whole number, and ${show(to)} is not.`);
  return Number(to);
}

/** A value with the part at a path replaced. All else is shared. */
export function replaced(
  value: Value | undefined,
  [step, ...rest]: Path,
  change: (old: Value | undefined) => Value,
): Value {
  if (step === undefined) return change(value);
  const child = replaced(valueAt(value, [step]), rest, change);
  return isList(value) ? value.with(Number(step), child) : { ...(isRecord(value) && value), [step]: child };
}

function withNewNames(value: Value, nameEdits: readonly NameEdit[]): Value {
  // Keys go last, since the paths of values lead through them, and the parts of one string go from its end.
  const rank = ({ symbol }: NameEdit): number => (symbol.key ? symbol.path.length : Number.MAX_SAFE_INTEGER);
  const offset = ({ symbol }: NameEdit): number => symbol.within?.[0] ?? 0;
  return nameEdits
    .filter(isInValue)
    .toSorted((a, b) => rank(b) - rank(a) || offset(b) - offset(a))
    .reduce((result, nameEdit) => {
      const { path, key } = nameEdit.symbol;
      if (!key) return replaced(result, path, (old) => newScalar(old, nameEdit));
      return replaced(result, path.slice(0, -1), (record) =>
        Object.fromEntries(
          (isRecord(record) ? entriesOf(record) : []).map(([name, child]) => [
            name === path.at(-1) ? spliced(name, nameEdit) : name,
            child,
          ]),
        ),
      );
    }, value);
}

/** An edit for each name that is written literally, without escapes or an alias. */
function literalEdits({ text }: Document, nameEdits: readonly NameEdit[]): TextEdit[] {
  const byStart = new Map<number, TextEdit>();
  for (const { symbol, to } of nameEdits) {
    const { start, end } = symbol.range;
    if (text.slice(start, end) === symbol.name) byStart.set(start, { start, end, text: to });
  }
  return [...byStart.values()].sort((a, b) => a.start - b.start);
}

function reads(document: Document, edits: readonly Edit[], wanted: Value): Document | undefined {
  try {
    const result = document.apply(edits);
    return equal(result.value, wanted) && result.unread.length <= document.unread.length ? result : undefined;
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

/**
 * The edits that give symbols new names, and the document that results. Only the names are replaced where that reads
 * back right, so that renaming back restores every byte. Otherwise the syntax quotes them. Throws an `EditError`.
 */
export function replaceNames(
  document: Document,
  requested: readonly NameEdit[],
): { edits: readonly Edit[]; result: Document } {
  const nameEdits = innermost(requested).filter(({ symbol, to }) => symbol.name !== to);
  const value = document.value as Value;
  const wanted = withNewNames(value, nameEdits);
  const ofKeys = nameEdits.filter(({ symbol }) => symbol.key);
  const ofValues = nameEdits.filter(({ symbol }) => !symbol.key);
  const attempts = [
    () => literalEdits(document, nameEdits),
    () => [...document.changes(withNewNames(value, ofValues)), ...literalEdits(document, ofKeys)],
    () => document.changes(wanted),
  ];
  for (const attempt of nameEdits.every(isInValue) ? attempts : attempts.slice(0, 1)) {
    const edits = attempt();
    const result = reads(document, edits, wanted);
    if (result) return { edits, result };
  }
  throw new EditError(
    nameEdits[0]?.symbol.path ?? [],
    'the new name would be read back differently. Choose another name.',
  );
}

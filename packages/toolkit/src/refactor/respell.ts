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
export interface Respelling {
  symbol: DocumentSymbol;
  to: string;
}

const widthOf = ({ symbol: { within } }: Respelling): number =>
  within ? within[1] - within[0] : Number.POSITIVE_INFINITY;

/** A name in a script's code is no part of the document's value, and has only its range to go by. */
const isInValue = ({ symbol }: Respelling): boolean => symbol.path.length > 0;

const placeOf = ({ symbol: { path, key = false, range } }: Respelling): string =>
  JSON.stringify(path.length > 0 ? [path, key] : range.start);

/** Where one name lies inside another, as a tech's does in the key of its string, changing the inner changes both. */
function innermost(respellings: readonly Respelling[]): Respelling[] {
  const byPlace = new Map<string, Respelling[]>();
  return respellings
    .toSorted((a, b) => widthOf(a) - widthOf(b) || 0)
    .filter((respelling) => {
      const kept = byPlace.get(placeOf(respelling)) ?? [];
      byPlace.set(placeOf(respelling), kept);
      const [start, end] = respelling.symbol.within ?? [0, Number.POSITIVE_INFINITY];
      if (kept.some(({ symbol: { within } }) => !within || (within[0] < end && start < within[1]))) return false;
      kept.push(respelling);
      return true;
    });
}

function spliced(written: string, { symbol: { within }, to }: Respelling): string {
  return within ? written.slice(0, within[0]) + to + written.slice(within[1]) : to;
}

function newScalar(old: Value | undefined, respelling: Respelling): Value {
  if (typeof old !== 'number') return spliced(String(old), respelling);
  const { symbol, to } = respelling;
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

function respelled(value: Value, respellings: readonly Respelling[]): Value {
  // Keys go last, since the paths of values lead through them, and the parts of one string go from its end.
  const rank = ({ symbol }: Respelling): number => (symbol.key ? symbol.path.length : Number.MAX_SAFE_INTEGER);
  const offset = ({ symbol }: Respelling): number => symbol.within?.[0] ?? 0;
  return respellings
    .filter(isInValue)
    .toSorted((a, b) => rank(b) - rank(a) || offset(b) - offset(a))
    .reduce((result, respelling) => {
      const { path, key } = respelling.symbol;
      if (!key) return replaced(result, path, (old) => newScalar(old, respelling));
      return replaced(result, path.slice(0, -1), (record) =>
        Object.fromEntries(
          (isRecord(record) ? entriesOf(record) : []).map(([name, child]) => [
            name === path.at(-1) ? spliced(name, respelling) : name,
            child,
          ]),
        ),
      );
    }, value);
}

/** An edit for each name that is written out as it reads, which one with escapes or behind an alias is not. */
function literalEdits({ text }: Document, respellings: readonly Respelling[]): TextEdit[] {
  const byStart = new Map<number, TextEdit>();
  for (const { symbol, to } of respellings) {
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
export function respell(
  document: Document,
  wishes: readonly Respelling[],
): { edits: readonly Edit[]; result: Document } {
  const respellings = innermost(wishes).filter(({ symbol, to }) => symbol.name !== to);
  const value = document.value as Value;
  const wanted = respelled(value, respellings);
  const ofKeys = respellings.filter(({ symbol }) => symbol.key);
  const ofValues = respellings.filter(({ symbol }) => !symbol.key);
  const attempts = [
    () => literalEdits(document, respellings),
    () => [...document.changes(respelled(value, ofValues)), ...literalEdits(document, ofKeys)],
    () => document.changes(wanted),
  ];
  for (const attempt of respellings.every(isInValue) ? attempts : attempts.slice(0, 1)) {
    const edits = attempt();
    const result = reads(document, edits, wanted);
    if (result) return { edits, result };
  }
  throw new EditError(
    respellings[0]?.symbol.path ?? [],
    'the new name would be read back differently. Choose another name.',
  );
}

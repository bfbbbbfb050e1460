import { type Document, type DocumentSymbol, formatPath, type Project, type Span, type Value } from '@fl/core';
import { foldCase, show } from '@fl/core/format';
import { describeLength, describeRange, describeType } from '@fl/core/internal';
import { type Field, fieldAt, variantFor } from '@fl/core/schema';
import { findReferences } from '../refactor/names';
import { definitionsOf, type Hit, hitAt, symbolAt } from './places';

/** The information to show for a key or value. All of it is plain text. */
export interface Hover {
  range: Span;
  title: string;
  meaning: string;
  facts: { label: string; text: string }[];
}

const MOST_FILES_NAMED = 3;

function inSi({ unit }: Field, value: Value): string {
  if (!unit?.si || typeof value !== 'number') return '';
  return `${value} ${unit.symbol} = ${Number((value * unit.si.factor).toPrecision(6))} ${unit.si.symbol}`;
}

/** `holders` are the field and the lists around it. List items often have no description of their own. */
function fieldFacts(holders: readonly Field[], { value, node }: Hit): Record<string, string | undefined> {
  const [declared] = holders;
  if (!declared) return {};
  const field = variantFor(declared, value);
  const numbers = field.item ?? field;
  const isSpelledOtherwise = field.options && typeof value === 'string' && !node.text.includes(value);
  const fallback = declared.default;
  return {
    Value: isSpelledOtherwise ? value : '',
    Type: declared.ignored === undefined ? describeType(declared) : '',
    Range: describeRange(numbers),
    Length: describeLength(field),
    Unit: numbers.unit?.symbol,
    SI: inSi(field, value),
    Default: fallback === undefined || field.fields ? '' : JSON.stringify(fallback),
  };
}

function nameFacts(symbol: DocumentSymbol | undefined, project: Project | undefined): Record<string, string> {
  if (!symbol || !project) return {};
  if (symbol.role === 'definition') return { Uses: String(findReferences(project, symbol).references.length) };
  const files = [...new Set(definitionsOf(project, symbol).map(({ file }) => file))];
  const more = files.length > MOST_FILES_NAMED ? ` and ${files.length - MOST_FILES_NAMED} more` : '';
  return { 'Defined in': files.slice(0, MOST_FILES_NAMED).join(', ') + more };
}

function holdersOf({ format, value }: Document, { path }: Hit): Field[] {
  const field = fieldAt(format.schema, path, value);
  const holders = field ? [field] : [];
  for (let end = path.length - 1; field && typeof path[end] === 'number'; end--)
    holders.push(fieldAt(format.schema, path.slice(0, end), value) ?? field);
  return holders;
}

/** What a format itself says of the word at an offset. */
function slotHover(document: Document, offset: number, project: Project | undefined): Hover | undefined {
  const slot = document.format.slotAt?.(document, offset);
  if (!slot) return undefined;
  const { range, name, meaning, terms } = slot;
  const written = foldCase(document.text.slice(range.start, range.end));
  const term = terms.find(({ word }) => foldCase(word) === written);
  if (written === '' || (!term && meaning === '')) return undefined;
  const facts = Object.entries({ Form: term?.form, ...nameFacts(symbolAt(document, offset), project) });
  return {
    range,
    title: term ? `${name} ${term.word}` : name,
    meaning: term?.meaning ?? meaning,
    facts: facts.flatMap(([label, text]) => (text ? { label, text } : [])),
  };
}

/** The meaning, type, range, default and SI value of the field at an offset, and where a name there is defined. */
export function hoverAt(document: Document, offset: number, project?: Project): Hover | undefined {
  const ofSlot = slotHover(document, offset, project);
  if (ofSlot) return ofSlot;
  const hit = hitAt(document, offset);
  const holders = hit ? holdersOf(document, hit) : [];
  const symbol = symbolAt(document, offset);
  const described = hit && holders.length > 0 ? { range: hit.range, title: formatPath(hit.path) } : undefined;
  const heading = described ?? (symbol && { range: symbol.range, title: `${symbol.kind} ${show(symbol.name)}` });
  if (!heading) return undefined;
  const facts = Object.entries({ ...(hit && fieldFacts(holders, hit)), ...nameFacts(symbol, project) });
  return {
    ...heading,
    meaning: [...new Set(holders.map(({ description }) => description).filter(Boolean))].reverse().join(' '),
    facts: facts.flatMap(([label, text]) => (text ? { label, text } : [])),
  };
}

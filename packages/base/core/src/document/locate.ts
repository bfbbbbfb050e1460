import type { Diagnostic, FileEdits, FileLocation, Fix, Related, Severity } from '../diagnostics/diagnostic';
import type { Finding, Findings, FixPlan, Spot, Where } from '../diagnostics/findings';
import { type Limits, limitHint } from '../limits';
import { lineEnd } from '../text/lines';
import { shortenMessage } from '../text/shorten-message';
import type { Edit, Span } from '../text/span';
import { EditError } from '../value/edit-error';
import { valueAt } from '../value/path';
import { isList, isRecord, setKey, show } from '../value/value';
import type { DocumentBase } from './document';
import { lookalikeHint, proseHint } from './lookalikes';
import type { Reading } from './syntax';

/** What it takes of a parsed document to turn its findings into diagnostics. */
interface Locatable extends Pick<DocumentBase, 'format' | 'path' | 'text' | 'position'> {
  readonly value: unknown;
  readonly limits: Limits;
  readonly reading: Reading;
  readonly isProse: boolean;
  planRecipe(recipe: (draft: never) => void): readonly Edit[];
}

const SEVERITY_ORDER = { error: 0, warning: 1, info: 2 };

function spotOf(where: Where): Spot {
  return Array.isArray(where) ? { path: where } : (where as Spot);
}

/** Narrows a quoted spelling to the text inside, or a part of it. A spelling with escapes stays whole. */
function narrow(text: string, spelled: Span, value: unknown, within: Spot['within']): Span {
  const spelling = text.slice(spelled.start, spelled.end);
  const quotes = spelling.length - String(value).length;
  const offset = typeof value === 'string' ? spelling.indexOf(value, Math.min(1, quotes)) : -1;
  if (offset < 0) return { start: spelled.start, end: spelled.end };
  const [from, to] = within ?? [0, String(value).length];
  return { start: spelled.start + offset + from, end: spelled.start + offset + to };
}

/** The span that a spot refers to. With `bare`, a string's quotes are left out. */
export function spanOf(document: Locatable, spot: Spot, bare = false): Span & { location?: string | undefined } {
  const { path = [], start, end = start } = spot;
  if (start !== undefined && end !== undefined) return { start, end };
  const { reading, text } = document;
  for (let length = path.length; length > 0; length--) {
    const isExact = length === path.length;
    const place = reading.locate(isExact ? path : path.slice(0, length));
    if (!place) continue;
    if (!document.format.isText) return { start: place.start, end: place.end, location: place.location };
    const value = isExact ? valueAt(reading.value, path) : undefined;
    if (isExact && spot.key && place.key) return bare ? narrow(text, place.key, path.at(-1), spot.within) : place.key;
    if (isExact && !isRecord(value) && !isList(value)) {
      return bare || spot.within ? narrow(text, place, value, spot.within) : { start: place.start, end: place.end };
    }
    return place.key ?? { start: place.start, end: Math.min(place.end, lineEnd(text, place.start)) };
  }
  return { start: 0, end: 0 };
}

/** A place in a document, as diagnostics give it. */
export function locationOf(document: Locatable, where: Where): FileLocation {
  const spot = spotOf(where);
  const { start, end, location = undefined } = spanOf(document, spot);
  const file = document.path;
  if (!document.format.isText) {
    const name = spot.location ?? location;
    return { file, start, end, ...(name !== undefined && { location: name }) };
  }
  const last = document.position(end);
  return { file, ...document.position(start), endLine: last.line, endColumn: last.column, start, end };
}

function replacementEdits(document: Locatable, spot: Spot, replacement: string): readonly Edit[] {
  const { path = [], within } = spot;
  const old = valueAt(document.value, path);
  if (spot.key || spot.start !== undefined || typeof old !== 'string') {
    const { start, end } = spanOf(document, spot, true);
    return [{ start, end, text: replacement }];
  }
  // Through the value, so that the syntax quotes and escapes it.
  const text = within ? old.slice(0, within[0]) + replacement + old.slice(within[1]) : replacement;
  return document.planRecipe((draft) => setKey(valueAt(draft, path.slice(0, -1)) as object, String(path.at(-1)), text));
}

function editsOf(document: Locatable, spot: Spot, { replacement, recipe, edits = [] }: FixPlan): readonly Edit[] {
  if (replacement !== undefined) return replacementEdits(document, spot, replacement);
  return recipe ? document.planRecipe(recipe) : edits;
}

/** A fix whose edits are computed when they are first needed. */
export function fixFrom(document: Locatable, spot: Spot, plan: FixPlan): Fix {
  let worked: { edits: readonly Edit[]; elsewhere: readonly FileEdits[] } | undefined;
  const work = (): NonNullable<typeof worked> => {
    try {
      worked ??= { edits: editsOf(document, spot, plan), elsewhere: plan.elsewhere?.() ?? [] };
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      worked = { edits: [], elsewhere: [] };
    }
    return worked;
  };
  return {
    title: shortenMessage(plan.title),
    safe: plan.safe,
    get edits() {
      return work().edits;
    },
    get elsewhere() {
      return work().elsewhere;
    },
  };
}

/** If a look-alike character caused the problem, the author needs to hear about that, whichever rule it broke. */
function typoHint(document: Locatable, { code, severity }: Finding, { path }: Spot, span: Span): string | undefined {
  if (!document.format.isText || severity === 'info' || span.end === 0) return undefined;
  if (/^(text|limit)\//.test(code)) return undefined;
  if (document.isProse) return proseHint(document.text, span);
  const list = path && isList(valueAt(document.reading.value, path)) ? document.reading.locate(path) : undefined;
  return lookalikeHint(document.text, span, list);
}

function diagnosticFrom(document: Locatable, finding: Finding): Diagnostic {
  const { code, severity, message, suggestion, unresolved } = finding;
  const spot = spotOf(finding.where);
  const guess =
    suggestion === undefined
      ? undefined
      : { title: `Change to ${show(suggestion)}`, safe: false, replacement: suggestion };
  const location = locationOf(document, spot);
  const typo = typoHint(document, finding, spot, location);
  const hints = new Set([typo, guess && `Did you mean ${show(suggestion)}?`, finding.hint]);
  const hint = shortenMessage([...hints].filter(Boolean).join(' '));
  const plan = finding.fix ?? (document.format.isText ? guess : undefined);
  const related = finding.related?.map(
    (other): Related =>
      'where' in other ? { ...locationOf(document, other.where), message: shortenMessage(other.message) } : other,
  );
  return {
    code,
    severity,
    message: shortenMessage(message),
    ...location,
    path: spot.path ?? [],
    ...(hint && { hint }),
    ...(unresolved !== undefined && { unresolved }),
    ...(related && { related }),
    ...(plan && { fix: fixFrom(document, spot, plan) }),
  };
}

/** The highest severity among the findings that are not shown. The most severe ones are shown first. */
function worstDropped(counts: Findings['counts'], shown: number): Severity {
  if (counts.error > shown) return 'error';
  return counts.error + counts.warning > shown ? 'warning' : 'info';
}

/** Gives findings their lines and columns, in file order. Past the limit the least severe are dropped, with a note. */
export function diagnosticsFrom(document: Locatable, { kept, counts }: Findings): Diagnostic[] {
  const { limits } = document;
  const shown = kept
    .toSorted((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity])
    .slice(0, limits.diagnostics);
  const diagnostics = shown.map((finding) => diagnosticFrom(document, finding)).sort((a, b) => a.start - b.start);
  const dropped = counts.error + counts.warning + counts.info - shown.length;
  if (dropped === 0) return diagnostics;
  const severity = worstDropped(counts, shown.length);
  const message =
    dropped === 1
      ? '1 more problem in this file is not shown.'
      : `${dropped} more problems in this file are not shown.`;
  const hint = limitHint('diagnostics', limits);
  return [...diagnostics, diagnosticFrom(document, { code: 'limit/exceeded', severity, where: [], message, hint })];
}

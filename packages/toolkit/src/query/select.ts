// Finds the places that a selector names.

import { type Document, formatPath, type Path, type Value, valueAt } from '@fl/core';
import { entriesOf, foldCase, isList, isRecord, nearest, show } from '@fl/core/format';
import { fieldAt, variantFor } from '@fl/core/schema';
import { isGroup } from '../children';
import { didYouMean } from '../errors';
import { evaluate, holds, namesIn } from './evaluate';
import type { Result } from './functions';
import type { Expression, Selector, Step } from './syntax';

/** A place in a value. Nothing is there yet when `value` is `undefined`. */
export interface Place {
  path: Path;
  value: Value | undefined;
}

/** What a selector names. */
export interface Match {
  places: Place[];
  /** The selector can match any number of places, so its result is always a list. */
  isPlural: boolean;
}

/** Options of `select`. */
export interface SelectOptions {
  /** The value to look in, where it is not the document's own but a draft of it. */
  root?: unknown;
  /** Where the selector starts. */
  from?: Path;
  /** Let every item pass every condition and index, to learn whether the keys exist at all. */
  ignoresConditions?: boolean;
}

function child({ path, value }: Place, step: string | number): Place {
  return { path: [...path, step], value: valueAt(value, [step]) };
}

export function childrenOf({ path, value }: Place): Place[] {
  if (isList(value)) return value.map((item, index) => ({ path: [...path, index], value: item }));
  return isRecord(value) ? entriesOf(value).map(([key, item]) => ({ path: [...path, key], value: item })) : [];
}

/** A place and all below it, in the order of the file. */
export function withDescendants(place: Place, found: Place[] = []): Place[] {
  found.push(place);
  for (const below of childrenOf(place)) withDescendants(below, found);
  return found;
}

export function withoutRepeats(places: readonly Place[]): Place[] {
  return [...new Map(places.map((place) => [JSON.stringify(place.path), place])).values()];
}

function hasKey({ value }: Place, key: string): boolean {
  return isRecord(value) && Object.hasOwn(value, key);
}

/** One walk through one document. */
class Walk {
  isPlural = false;
  readonly #document: Document;
  readonly #root: unknown;
  readonly #ignoresConditions: boolean;
  /** After `*` or `**`, a key matches only existing values and never creates one. */
  #isSearching = false;
  /** After `**`, one place can be reached in several ways. */
  #mayRepeat = false;

  constructor(document: Document, { root = document.value, ignoresConditions = false }: SelectOptions) {
    this.#document = document;
    this.#root = root;
    this.#ignoresConditions = ignoresConditions;
  }

  advance(places: readonly Place[], step: Step): Place[] {
    if (step.kind !== 'key' && step.kind !== 'wildcard') this.#isSearching = false;
    const next = places.flatMap((place) => this.#into(place, step));
    const kept = this.#isSearching ? next.filter(({ value }) => value !== undefined) : next;
    return this.#mayRepeat ? withoutRepeats(kept) : kept;
  }

  #into(place: Place, step: Step): Place[] {
    const { value } = place;
    if (this.#ignoresConditions && (step.kind === 'filter' || step.kind === 'test' || step.kind === 'index'))
      return isList(value) ? childrenOf(place) : [place];
    switch (step.kind) {
      case 'key':
        return value === undefined || isRecord(value) ? [this.#atKey(place, step.key)] : [];
      case 'wildcard':
        return hasKey(place, step.key) ? [child(place, step.key)] : this.#search(place, step.key);
      case 'every':
        this.isPlural = true;
        return childrenOf(place);
      case 'append':
        if (value === undefined) return [child(place, 0)];
        return isList(value) ? [child(place, value.length)] : [];
      case 'index':
        if (!isList(value) || step.index >= value.length || step.index < -value.length) return [];
        return [child(place, (step.index + value.length) % value.length)];
      case 'filter':
        return this.#filter(place, step);
      case 'test':
        return this.#passing(place, step.condition);
    }
  }

  /** A known key may be typed in any case; it takes the schema's spelling. */
  #atKey(place: Place, key: string): Place {
    const field = hasKey(place, key) ? undefined : fieldAt(this.#document.format.schema, place.path, this.#root);
    const known = Object.keys((field && variantFor(field, place.value).fields) ?? {});
    return child(place, known.find((name) => foldCase(name) === foldCase(key)) ?? key);
  }

  #search(place: Place, wildcard: '*' | '**'): Place[] {
    this.isPlural = true;
    this.#isSearching = true;
    if (wildcard === '*') return childrenOf(place);
    this.#mayRepeat = true;
    return withDescendants(place);
  }

  /** Brackets choose among a list's items. Anything else is tested itself, so that one bracket can follow another. */
  #candidates(place: Place): Place[] {
    if (place.value === undefined) return [];
    return isList(place.value) ? childrenOf(place) : [place];
  }

  #filter(place: Place, { key, wanted, condition }: Step & { kind: 'filter' }): Place[] {
    const items = this.#candidates(place).map((item) => ({ item, id: this.#atKey(item, key).value }));
    const matching = (same: (id: Value) => boolean): Place[] =>
      items.filter(({ id }) => id !== undefined && same(id)).map(({ item }) => item);
    const exact = matching((id) =>
      typeof id === 'number' ? wanted !== '' && id === Number(wanted) : String(id) === wanted,
    );
    const found = exact.length > 0 ? exact : matching((id) => foldCase(String(id)) === foldCase(wanted));
    if (found.length > 0 || !condition) return found;
    // Where `rp>` is a key, `[rp>=5]` is about that key, whatever it holds.
    const isOddKey = /[<>!]$/.test(key) && items.some(({ id }) => id !== undefined);
    return isOddKey ? [] : this.#passing(place, condition);
  }

  #passing(place: Place, condition: Expression): Place[] {
    this.isPlural = true;
    return this.#candidates(place).filter(({ path }) => {
      const options = { root: this.#root, from: path };
      return holds(evaluate(condition, { read: ({ selector }) => readAt(this.#document, selector, options) }));
    });
  }
}

/** The places that a selector names in a document. Keys at the end need not exist yet. */
export function select(document: Document, { steps }: Selector, options: SelectOptions = {}): Match {
  const { root = document.value, from = [] } = options;
  const walk = new Walk(document, options);
  const start: Place[] = [{ path: from, value: valueAt(root, from) }];
  const places = steps.reduce((found, step) => walk.advance(found, step), start);
  const last = steps.at(-1);
  // With the groups too, a final `**` would give each value several times over.
  const endsInSearch = last?.kind === 'wildcard' && last.key === '**';
  const kept = places.filter(({ path, value }) => !endsInSearch || path.at(-1) === '**' || !isGroup(value));
  return { places: kept, isPlural: walk.isPlural };
}

/** The places that a selector names and that contain something. */
export function selectExisting(document: Document, selector: Selector, options?: SelectOptions): Place[] {
  return select(document, selector, options).places.filter(({ value }) => value !== undefined);
}

/**
 * A selector's value in an expression: the one that it names, or a list of several. After `[*]` it is always a
 * list.
 */
export function readAt(document: Document, selector: Selector, options: SelectOptions): Result {
  const values = selectExisting(document, selector, options).map(({ value }) => value as Value);
  const isListed = values.length > 1 || (values.length > 0 && selector.steps.some(({ kind }) => kind === 'every'));
  return isListed ? values : values[0];
}

/** Whether a selector's keys are in a document or in its schema, whatever its conditions say. */
export function isKnown(document: Document, selector: Selector, from: Path = []): boolean {
  return select(document, selector, { from, ignoresConditions: true }).places.some(
    ({ path, value }) => value !== undefined || fieldAt(document.format.schema, path, document.value) !== undefined,
  );
}

function keysOf(places: readonly Place[]): Set<string> {
  return new Set(places.flatMap(({ value }) => (isRecord(value) ? Object.keys(value) : [])));
}

/** Why no item passed a condition: most often a misspelled key. */
function describeCondition(document: Document, items: readonly Place[], condition: Expression): string {
  for (const name of namesIn(condition)) {
    if (name.kind !== 'reference' || items.some(({ path }) => isKnown(document, name.selector, path))) continue;
    return `: no item has ${name.selector.text}.${didYouMean(nearest(name.selector.text, keysOf(items)))}`;
  }
  return ': no item meets the condition.';
}

function describeStep(document: Document, places: readonly Place[], step: Step): string {
  const [first = { path: [], value: undefined }] = places;
  const items = places.flatMap((place) => (isList(place.value) ? childrenOf(place) : place));
  if (step.kind === 'key' && places.some(({ value }) => isRecord(value)))
    return `.${didYouMean(nearest(step.key, keysOf(places)))}`;
  if (step.kind === 'test' || step.kind === 'filter') {
    if (step.condition) return describeCondition(document, items, step.condition);
    if (step.kind === 'filter' && step.wanted.includes('*')) return ': = does not accept patterns. Write ~ instead.';
  }
  if (step.kind === 'filter' && isList(first.value)) {
    const ids = items.map(({ value }) => String(valueAt(value, [step.key])));
    return `.${didYouMean(nearest(step.wanted, ids))}`;
  }
  const name = formatPath(first.path) || 'the file';
  const advice = step.kind === 'key' && isList(first.value) ? ' Write [*] after it for every item.' : '';
  return `: ${name} is ${show(first.value)}.${advice}`;
}

/** Says where a selector stops matching anything that exists, and what is there instead. */
export function describeMiss(document: Document, selector: Selector, name = document.path): string {
  const missing = `${name || 'The input'} has no ${selector.text}`;
  const walk = new Walk(document, {});
  let places: Place[] = [{ path: [], value: document.value as Value }];
  for (const step of selector.steps) {
    const next = walk.advance(places, step).filter(({ value }) => value !== undefined);
    if (next.length === 0) return missing + describeStep(document, places, step);
    places = next;
  }
  return `${missing}.`;
}

import { equal, type Format, type Value, valueAt } from '@fl/core';
import { entriesOf, isList, isRecord, isSamples, setKey } from '@fl/core/format';
import { idOf } from '@fl/core/internal';
import { fieldAt } from '@fl/core/schema';
import type { Choose } from '../conflicts';
import { eachVersion, SIDES, undisputedSide, VERSIONS, type Versions } from '../versions';
import { Layout } from './layout';
import { interleave, mergeMoves, movedItems, sharedChildren } from './order';
import { areNumbers } from './pair-items';
import type { Part } from './part';
import { mergePixels } from './pixels';

type Values = Versions<Value | undefined>;

/** Three values to merge, and what is known about them. */
export interface ValueMerge {
  format: Format;
  root: Part;
  /** As they are written, for reports. */
  written: Versions<Value>;
  /** As they are compared. */
  values: Versions<Value>;
  /** The parts that are conflicts whatever their values say, each with the reason. */
  disputed: ReadonlyMap<Part, string>;
  /** The lists whose items are referred to by position. Our new items keep theirs. */
  numbered: ReadonlySet<Part | undefined>;
}

const GUESSED = 'Items were added, removed or moved here, and fl cannot tell whether these are the same item.';

function childValues(values: Values, { steps }: Part): Values {
  return eachVersion((version) => {
    const step = steps[version];
    return step === undefined ? undefined : valueAt(values[version], [step]);
  });
}

class Merger {
  readonly layout: Layout;
  readonly #merge: ValueMerge;
  readonly #choose: Choose;
  /** The parts that have a disputed one inside. */
  readonly #aroundDisputes: Set<Part>;

  constructor(merge: ValueMerge, choose: Choose) {
    this.layout = new Layout(merge.root);
    this.#merge = merge;
    this.#choose = choose;
    this.#aroundDisputes = new Set([...merge.disputed.keys()].flatMap(({ lineage }) => lineage.slice(1)));
  }

  merge(part: Part, values: Values): Value | undefined {
    const reason = this.#merge.disputed.get(part);
    if (reason) return this.#dispute(part, values, reason);
    const side = this.#aroundDisputes.has(part) ? undefined : undisputedSide(values, equal);
    if (side) {
      this.layout.setSource(part, side);
      return values[side];
    }
    const { base, ours, theirs } = values;
    if (part.isItem && base === undefined) return this.#dispute(part, values);
    const areRecords = isRecord(ours) && isRecord(theirs) && (base === undefined || isRecord(base));
    if (!areRecords && !this.#areLists(part, values)) return this.#pixels(part, values) ?? this.#dispute(part, values);
    if (part.isGuess) return this.#dispute(part, values, GUESSED);
    return areRecords ? this.#record(part, values) : this.#list(part, values);
  }

  #dispute(part: Part, values: Values, reason?: string): Value | undefined {
    const side = this.#choose(part, () => {
      const written = eachVersion((version) => {
        const path = part.pathIn(version);
        return path && valueAt(this.#merge.written[version], path);
      });
      const { label: path, title } = part;
      const isNamed = title !== path && !this.#merge.format.positions?.rules;
      return { kind: 'value', path, ...(isNamed && { label: title }), ...written, ...(reason && { reason }) };
    });
    this.layout.setSource(part, side);
    const isScalar = (value: Value | undefined): boolean => value !== undefined && !isList(value) && !isRecord(value);
    if (!isScalar(values.ours) || !isScalar(values.theirs)) this.layout.award(part, side);
    return values[side];
  }

  /** Whether the versions are lists that can be merged item by item. */
  #areLists(part: Part, values: Values): boolean {
    const { format, written } = this.#merge;
    if (!VERSIONS.every((version) => values[version] === undefined || isList(values[version]))) return false;
    if (SIDES.some((side) => values[side] === undefined)) {
      // A repeatable key is removed together with its last item.
      const field = fieldAt(format.schema, part.pathIn('base') ?? [], written.base);
      return !part.isItem && field?.type === 'list' && !areNumbers(part.looks.base);
    }
    if (!SIDES.every((side) => areNumbers(part.looks[side]))) return true;
    if (part.label === format.positions?.tombstones?.into) return true;
    // Numbers are coordinates or table cells. Combining additions from both sides would give nonsense.
    return SIDES.some((side) => part.childrenIn(side).length === part.childrenIn('base').length);
  }

  #children(part: Part, values: Values, ordered: readonly Part[]): [Part, Value][] {
    const kept = ordered.flatMap((child): [Part, Value][] => {
      const value = this.merge(child, childValues(values, child));
      return value === undefined ? [] : [[child, value]];
    });
    this.layout.setSource(
      part,
      kept.map(([child]) => child),
    );
    return kept;
  }

  #record(part: Part, values: Values): Value {
    const record = {};
    const ordered = interleave(part, sharedChildren(part, 'ours'), 'ours');
    for (const [{ steps }, value] of this.#children(part, values, ordered))
      setKey(record, String(steps.ours ?? steps.theirs), value);
    return record;
  }

  #list(part: Part, values: Values): Value | undefined {
    const orders = eachVersion((version) => sharedChildren(part, version));
    const nameOf = ({ looks, steps }: Part): Value =>
      idOf(looks.base ?? null, part.idKeys)?.[1] ?? (typeof looks.base === 'string' ? looks.base : `[${steps.base}]`);
    const names = () => {
      // In a long list, only what moved is shown, with what it now stands beside.
      const moved = movedItems(orders);
      const neighboursIn = (order: Part[]) =>
        order.filter((_, at) => moved.has(order[at - 1] as Part) || moved.has(order[at + 1] as Part));
      const shown = new Set([...moved, ...SIDES.flatMap((side) => neighboursIn(orders[side]))]);
      return eachVersion((version) => orders[version].filter((child) => shown.has(child)).map(nameOf));
    };
    const shared =
      mergeMoves(orders) ?? orders[this.#choose(part.steps, () => ({ kind: 'order', path: part.label, ...names() }))];
    const ordered = interleave(part, shared, this.#merge.numbered.has(part) ? 'ours' : undefined);
    const items = this.#children(part, values, ordered).map(([, value]) => value);
    return items.length === 0 && SIDES.some((side) => values[side] === undefined) ? undefined : items;
  }

  /** Samples can be merged only if everything that defines their meaning, such as the palette, is unchanged. */
  #pixels(part: Part, { base, ours, theirs }: Values): Value | undefined {
    const rasters = part.parent?.looks;
    if (!isSamples(base) || !isSamples(ours) || !isSamples(theirs) || !rasters || !isRecord(rasters.base))
      return undefined;
    const { width, height } = rasters.base;
    const isUnchanged = entriesOf(rasters.base).every(
      ([key, value]) => key === part.steps.base || SIDES.every((side) => equal(value, valueAt(rasters[side], [key]))),
    );
    return isUnchanged ? mergePixels({ base, ours, theirs }, Number(width) * Number(height)) : undefined;
  }
}

/** The value with the changes of both sides, and where its parts came from. */
export function mergeValues(merge: ValueMerge, choose: Choose): { value: Value; layout: Layout } {
  const merger = new Merger(merge, choose);
  return { value: merger.merge(merge.root, merge.values) ?? null, layout: merger.layout };
}

import { formatPath, type Value, valueAt } from '@fl/core';
import { entriesOf, isList, isRecord, type Positions, type PositionUse } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { usesOf } from '../../set/positions/rules';
import { allUses } from '../../set/positions/shifts';
import { put } from '../../set/put';
import { eachVersion, otherSide, SIDES, type Versions } from '../versions';
import type { Layout } from './layout';
import type { Part } from './part';

/** A number that is a position, the part that holds it, and the item that it means. */
interface Reference {
  use: PositionUse;
  holder: Part | undefined;
  target: Part | undefined;
}

/** What stands in for a number while values are merged. No file's text starts so. */
const TOKEN = '\0item ';

const isToken = (value: unknown): value is string => typeof value === 'string' && value.startsWith(TOKEN);

/** An omitted reference has its default value, and is identified by its parent record. */
function holderKey(use: PositionUse, partAt: (path: PositionUse['path']) => Part | undefined): string {
  const last = use.path.at(-1);
  return typeof last === 'string' ? `${partAt(use.path.slice(0, -1))?.serial} ${last}` : `${partAt(use.path)?.serial}`;
}

/** The numbers of a file that are positions in its lists. They are merged by the item that they mean. */
export class References {
  /** The three values, with a token for the item in place of each number that a rule describes. */
  readonly values: Versions<Value>;
  readonly #positions: Positions;
  readonly #byHolder: Versions<Map<string, Reference[]>>;
  readonly #byToken = new Map<string, { target: Part; none: number }>();

  constructor(positions: Positions, root: Part, written: Versions<Value>) {
    this.#positions = positions;
    this.#byHolder = eachVersion((version) => {
      const partAt = (path: PositionUse['path']) => root.find(version, path);
      const references = allUses(positions, written[version]).map((use) => ({
        use,
        holder: partAt(use.path),
        target: partAt(use.target),
      }));
      return groupBy(references, ({ use }) => holderKey(use, partAt));
    });
    this.values = eachVersion((version) => {
      const copy = structuredClone(written[version]);
      for (const { path, target: place, none = -1 } of positions.rules?.flatMap((rule) =>
        usesOf(rule, written[version]),
      ) ?? []) {
        const target = root.find(version, place);
        if (!target || valueAt(copy, path) === undefined) continue;
        this.#byToken.set(TOKEN + target.serial, { target, none });
        put(copy, path, TOKEN + target.serial);
      }
      return copy;
    });
  }

  /** The lists that are referred into. */
  get lists(): Set<Part | undefined> {
    const references = SIDES.flatMap((side) => [...this.#byHolder[side].values()].flat());
    return new Set(references.map(({ target }) => target?.parent));
  }

  /** The items that one side removed and the other began to use, each with a sentence that says so. */
  removedButUsed(): Map<Part, string> {
    const found = new Map<Part, string>();
    for (const side of SIDES) {
      const remover = otherSide(side);
      for (const [key, references] of this.#byHolder[side]) {
        for (const { use, target } of references) {
          const removed = target?.lineage.findLast((part) => part.isIn('base') && !part.isIn(remover));
          const isOld = this.#byHolder.base.get(key)?.some((old) => old.target === target);
          if (removed && !isOld && !use.isIgnored)
            found.set(removed, `It is removed in ${remover}, and ${formatPath(use.path)} of ${side} now refers to it.`);
        }
      }
    }
    return found;
  }

  /**
   * A merged value with each reference set to its item's new number. `lost` contains the parts around references that
   * renumbering cannot fix.
   */
  resolve(merged: Value, layout: Layout): { value: Value; notes: string[]; lost: Part[] } {
    const moved = new Set<Part>();
    const removed = new Set<Part>();
    const numbered = (value: Value): Value => {
      if (isList(value)) return value.map(numbered);
      if (isRecord(value)) return Object.fromEntries(entriesOf(value).map(([key, child]) => [key, numbered(child)]));
      const meaning = isToken(value) ? this.#byToken.get(value) : undefined;
      if (!meaning) return value;
      const { target, none } = meaning;
      const index = layout.pathOf(target)?.at(-1);
      if (index === undefined) removed.add(target);
      else if (!target.isIn('ours') && index !== target.steps.theirs) moved.add(target);
      return index ?? none;
    };
    const value = numbered(merged);
    const lost = this.#repair(value, merged, layout, moved);
    const spelled = (path: PositionUse['path'] | undefined): string => formatPath(path ?? []);
    const notes = [
      ...[...moved].map(
        (part) =>
          `${spelled(part.pathIn('theirs') ?? part.pathIn('ours'))} of ${part.isIn('theirs') ? 'theirs' : 'ours'} is now ${spelled(layout.pathOf(part))}, and the references to it are renumbered.`,
      ),
      ...[...removed].map(({ label }) => `${label} is removed, so the references to it are set to none.`),
    ];
    return { value, notes, lost };
  }

  /** Renumbers the references that have no token: those inside a text, and those that are left out. */
  #repair(value: Value, merged: Value, layout: Layout, moved: Set<Part>): Part[] {
    const partAt = (path: PositionUse['path']) => layout.partAt(path);
    const uses = allUses(this.#positions, value).filter(({ path }) => !isToken(valueAt(merged, path)));
    const lost: Part[] = [];
    for (const [key, held] of groupBy(uses, (use) => holderKey(use, partAt))) {
      // Last first, so that a longer number does not displace the next in the same text.
      for (const [rank, use] of [...held.entries()].reverse()) {
        const originals = SIDES.flatMap((side) => this.#byHolder[side].get(key)?.[rank] ?? []);
        const alike = originals.filter((original) => use.isImplied || original.use.number === use.number);
        const meant = alike[0]?.target;
        if (!meant || use.isIgnored || alike.some(({ target }) => !target || target === partAt(use.target))) continue;
        const path = layout.pathOf(meant);
        const items = path && valueAt(value, path.slice(0, -1));
        if (!path || !isList(items) || use.isImplied) {
          const around = alike[0]?.holder?.lineage ?? meant.lineage.slice(-1);
          lost.push(...meant.lineage.filter((part) => around.includes(part)).slice(0, 1));
          continue;
        }
        const index = Number(path.at(-1));
        const number = use.numberOf?.(items, index) ?? index;
        const text = String(valueAt(value, use.path));
        put(value, use.path, use.within ? text.slice(0, use.within[0]) + number + text.slice(use.within[1]) : number);
        moved.add(meant);
      }
    }
    return lost;
  }
}

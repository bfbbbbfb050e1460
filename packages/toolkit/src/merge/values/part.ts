import { formatPath, type Path, type Value, valueAt } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { groupBy, idOf } from '@fl/core/internal';
import { namesOf } from '../../diff/labels';
import { eachVersion, VERSIONS, type Version, type Versions } from '../versions';
import { pairItems } from './pair-items';

export type Step = string | number;

/** What all parts of one file share. */
interface Family {
  idKeys: readonly string[];
  size: number;
}

/**
 * One key or list item, followed through the three versions of a file. Its children are paired when first asked
 * for.
 */
export class Part {
  /** Tells it from every other part of the file. */
  readonly serial: number;
  readonly parent: Part | undefined;
  /** Its key or index in each version that has it. */
  readonly steps: Versions<Step | undefined>;
  /** The value that is used for matching: its own, without the numbers that are positions. */
  readonly looks: Versions<Value | undefined>;
  /** It is a list item, and the versions may not be of the same one. */
  isGuess = false;
  readonly #family: Family;
  #children: Part[] | undefined;
  #byStep: Versions<Map<Step, Part[]>> | undefined;
  #rowNames: (string | undefined)[] | undefined;
  #bySelector: Map<string, Part[]> | undefined;

  private constructor(family: Family, looks: Part['looks'], steps: Part['steps'], parent?: Part) {
    this.serial = family.size++;
    this.parent = parent;
    this.steps = steps;
    this.looks = looks;
    this.#family = family;
  }

  static root(looks: Part['looks'], idKeys: readonly string[]): Part {
    return new Part({ idKeys, size: 0 }, looks, { base: '', ours: '', theirs: '' });
  }

  get idKeys(): readonly string[] {
    return this.#family.idKeys;
  }

  get isItem(): boolean {
    return VERSIONS.some((version) => typeof this.steps[version] === 'number');
  }

  isIn(version: Version): boolean {
    return this.steps[version] !== undefined;
  }

  /** The keys and items that any version has. */
  get children(): readonly Part[] {
    this.#children ??= [...this.#keys(), ...this.#items()];
    return this.#children;
  }

  #child(steps: Part['steps']): Part {
    const looks = eachVersion((version) => {
      const step = steps[version];
      return step === undefined ? undefined : valueAt(this.looks[version], [step]);
    });
    return new Part(this.#family, looks, steps, this);
  }

  #keys(): Part[] {
    const keys = new Set(VERSIONS.flatMap((version) => stepsOf(this.looks[version])));
    const has = (version: Version, key: Step): boolean => valueAt(this.looks[version], [key]) !== undefined;
    return [...keys]
      .filter((key) => typeof key === 'string')
      .map((key) => this.#child(eachVersion((version) => (has(version, key) ? key : undefined))));
  }

  #items(): Part[] {
    const lists = eachVersion((version) => {
      const list = this.looks[version];
      return isList(list) ? list : [];
    });
    return pairItems(lists, this.idKeys).map(({ indexes, isGuess }) =>
      Object.assign(this.#child(indexes), { isGuess }),
    );
  }

  #childAt(version: Version, step: Step): Part | undefined {
    this.#byStep ??= eachVersion((each) => groupBy(this.children, ({ steps }) => steps[each]));
    return this.#byStep[version].get(step)?.[0];
  }

  /** The children that one version has, in its order. */
  childrenIn(version: Version): Part[] {
    return stepsOf(this.looks[version]).flatMap((step) => this.#childAt(version, step) ?? []);
  }

  /** The part that one version has at a path below this one. */
  find(version: Version, path: Path): Part | undefined {
    const [step, ...rest] = path;
    return step === undefined ? this : this.#childAt(version, step)?.find(version, rest);
  }

  pathIn(version: Version): Path | undefined {
    if (!this.parent) return [];
    const step = this.steps[version];
    const above = this.parent.pathIn(version);
    return step === undefined || !above ? undefined : [...above, step];
  }

  /** This part and those around it, innermost first. */
  get lineage(): Part[] {
    return [this, ...(this.parent?.lineage ?? [])];
  }

  #selector(): string | undefined {
    const [key, id] = idOf(this.looks.base ?? this.looks.ours ?? this.looks.theirs ?? null, this.idKeys) ?? [];
    // No value path has an id that is made of several keys.
    if (key === undefined || id === '' || key.includes('+')) return undefined;
    return `${formatPath([key])}=${/^[\w$@:/.-]+$/.test(String(id)) ? id : JSON.stringify(id)}`;
  }

  /** Its value path. An item is named by its id if that is unique, and otherwise by its index in the base. */
  get label(): string {
    return this.#spell(false);
  }

  /** Its path for display: a row without an id is named by the cells that identify it. */
  get title(): string {
    return this.#spell(true);
  }

  #spell(namesRows: boolean): string {
    const { parent } = this;
    if (!parent) return '';
    const above = parent.#spell(namesRows);
    const { base, ours, theirs } = this.steps;
    // The lower of two indexes, so that the path is the same whichever side is ours.
    const added = typeof ours === 'number' && typeof theirs === 'number' ? Math.min(ours, theirs) : (ours ?? theirs);
    const step = base ?? added ?? '';
    if (typeof step === 'string') return (above && `${above}.`) + formatPath([step]);
    parent.#bySelector ??= groupBy(parent.children, (child) => child.#selector());
    const selector = this.#selector();
    if (selector !== undefined && parent.#bySelector.get(selector)?.length === 1) return `${above}[${selector}]`;
    const rows = parent.looks.base;
    if (!namesRows || !this.isIn('base') || !isList(rows)) return `${above}[${step}]`;
    parent.#rowNames ??= namesOf(rows);
    return `${above}[${parent.#rowNames[step] ?? step}]`;
  }
}

/** The indexes of a list, or the keys of a record. */
export function stepsOf(value: Value | undefined): Step[] {
  if (isList(value)) return [...value.keys()];
  return isRecord(value) ? entriesOf(value).map(([key]) => key) : [];
}

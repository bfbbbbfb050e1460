// What a table shows until the user chooses. This runs in the worker.
import type { Path, Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { type Table, UsageError } from '@fl/toolkit';
import { forEveryItem, type QueryFile, tableOfFiles } from '@fl/toolkit/internal';

/** The columns that matter most for balancing, by format and by rows. A format's first rows are its default. */
const USUAL: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'sots-weapon': {
    '': 'display_name dps salvo weapon.cost weapon.range weapon.recharge_time weapon.burst_volleys weapon.turretsize',
  },
  'sots-section': {
    '': 'display_name shipsection.health shipsection.mass shipsection.cost shipsection.cpoints shipsection.crew shipsection.netforcelimits.speed shipsection.section_class',
  },
  'sots-tech-tree': {
    'tech[*].allows[*]': 'parent.name to rp human hiver tarkas liir zuul morrigi',
    'tech[*]': 'name display_name family type threat',
  },
  'weapon-def': {
    '': 'display_name weapon.type warhead.damage warhead.blast_radius_ft performance.max_range_nm performance.max_speed_kts performance.max_g load.weight_lb',
  },
  'sensor-def': {
    '': 'display_name sensor.type search.max_range_nm search.pod track.max_range_nm track.pod sensor.eccm',
  },
  'entity-def': { '': 'display_name entity.category entity.max_hp signatures.rcs signatures.ir ai.skill ai.reaction' },
  'flight-model': {
    '': 'display_name flight_model.mass_kg flight_model.fuel_kg flight_model.wing_area_m2 flight_model.wingspan_m',
  },
  mission: { 'objects[*]': 'id type side heading speed start ai' },
};

const MOST_COLUMNS = 8;
const ROWS_SAMPLED = 200;
const MOST_SELECTORS = 40;

export const hasUsualColumns = (kind: string): boolean => Object.hasOwn(USUAL, kind);

function* listsOfBlocks(value: Value | undefined, path: Path): Generator<string> {
  if (isRecord(value)) {
    for (const [key, child] of entriesOf(value)) yield* listsOfBlocks(child, [...path, key]);
  } else if (isList(value) && value.some(isRecord)) {
    yield forEveryItem([...path, 0]);
    for (const item of value.slice(0, ROWS_SAMPLED)) yield* listsOfBlocks(item, [...path, 0]);
  }
}

/** The selectors that could give rows, the default first. The empty one gives a row to each file. */
export function rowSelectorsOf(kind: string, files: readonly QueryFile[]): string[] {
  const lists = new Set(files.flatMap(({ document }) => [...listsOfBlocks(document.value as Value, [])]));
  const usual = Object.keys(USUAL[kind] ?? {}).filter((selector) => selector === '' || lists.has(selector));
  const isOnlyLists = files.every(({ document }) => Object.values(document.value ?? {}).every(Array.isArray));
  const others = files.length === 1 || isOnlyLists ? [...lists, ''] : ['', ...lists];
  return [...new Set([...usual, ...others])].slice(0, MOST_SELECTORS);
}

/** Names first, and then the numbers that differ between the most rows. */
function mostInformative({ headings, rows }: Table): string[] {
  const scored = headings.map((heading, at) => {
    const values = rows.map(({ cells }) => cells[at]?.value).filter((value) => value !== undefined);
    const isName = /(^|\.)(name|id|key)$/i.test(heading);
    const weight = values.every((value) => typeof value === 'number') ? 2 : 1;
    return { heading, isName, score: weight * (values.length + new Set(values).size) };
  });
  const name = scored.find(({ isName }) => isName);
  const best = scored.filter((column) => column !== name).sort((a, b) => b.score - a.score);
  const kept = new Set([name ?? [], best].flat().slice(0, MOST_COLUMNS));
  return scored.filter((column) => kept.has(column)).map(({ heading }) => heading);
}

export async function defaultColumns(kind: string, files: readonly QueryFile[], selector: string): Promise<string[]> {
  const rows = selector || undefined;
  const usual: string[] = [];
  for (const name of USUAL[kind]?.[selector]?.split(' ') ?? []) {
    try {
      const table = await tableOfFiles(files, { rows, columns: name }, {});
      if (table.rows.some(({ cells }) => cells[0]?.value !== undefined)) usual.push(name);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  }
  return usual.length > 0 ? usual : mostInformative(await tableOfFiles(files, { rows, top: ROWS_SAMPLED }, {}));
}

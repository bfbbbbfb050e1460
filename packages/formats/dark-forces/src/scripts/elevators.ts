// Which elevator each line belongs to, and what a stop's number means there.
import { foldSectorName } from '@fl/tfem/internal';
import type { Script } from './classes';
import { WITH_BUILT_IN_STOPS } from './inf-words';
import { integerIn, type Line } from './words';

export interface ReadElevator {
  script: Script;
  /** Which half of a DOOR_MID it is. */
  part?: 'upper' | 'lower';
  /** Its STOP lines by their numbers. A built-in stop has none. */
  stops: (Line | undefined)[];
  /** Its lines, each with the number of stops that are declared above it. */
  settings: { line: Line; stopsAbove: number }[];
}

export interface Elevators {
  all: ReadElevator[];
  /** By folded name. */
  bySector: ReadonlyMap<string, readonly ReadElevator[]>;
  /** The ADDON lines whose number is that of no elevator, with the number of scripts above each. */
  invalidAddons: { line: Line; count: number }[];
}

function elevatorsMadeBy(script: Script): ReadElevator[] {
  const type = script.type?.upper ?? '';
  const made = (): ReadElevator => ({
    script,
    stops: WITH_BUILT_IN_STOPS.has(type) ? [undefined, undefined] : [],
    settings: [],
  });
  if (type !== 'DOOR_MID') return [made()];
  return [
    { ...made(), part: 'upper' },
    { ...made(), part: 'lower' },
  ];
}

export function readElevators(scripts: readonly Script[]): Elevators {
  const all: ReadElevator[] = [];
  const invalidAddons: Elevators['invalidAddons'] = [];
  /** ADDON counts a sector's triggers and teleporters too. */
  const links = new Map<string, (ReadElevator | undefined)[]>();
  for (const script of scripts) {
    if (!script.header || script.kind === 'line trigger') continue;
    const sector = foldSectorName(script.item.name?.text ?? '');
    const siblings = links.get(sector) ?? [];
    links.set(sector, siblings);
    if (script.kind !== 'elevator') {
      siblings.push(undefined);
      continue;
    }
    const made = elevatorsMadeBy(script);
    all.push(...made);
    siblings.push(...made);
    let current = made.at(-1);
    for (const line of script.lines) {
      if (line.key === 'ADDON') {
        current = siblings[integerIn(line.arguments[0])];
        if (!current) invalidAddons.push({ line, count: siblings.length });
      }
      current?.settings.push({ line, stopsAbove: current.stops.length });
      if (line.key === 'STOP') current?.stops.push(line);
    }
  }
  const bySector = new Map([...links].map(([sector, siblings]) => [sector, siblings.flatMap((one) => one ?? [])]));
  return { all, bySector, invalidAddons };
}

/** The stop that the game uses for a number. It wraps around, with one empty slot after the last stop. */
export function stopReached(number: number, stopsAbove: number): number | undefined {
  const reached = number % (stopsAbove + 1);
  return number < 0 || reached === stopsAbove ? undefined : reached;
}

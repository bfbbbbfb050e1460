import { type Value, valueAt } from '@fl/core';
import { isList, type PositionUse } from '@fl/core/format';
import { foldSectorName } from '@fl/tfem/internal';
import { argumentsOf, targetIn } from './references';
import { type Script, scriptsOf } from './scripts/classes';
import { type Elevators, type ReadElevator, readElevators } from './scripts/elevators';
import { itemsInValue } from './scripts/items';
import type { Word } from './scripts/words';

const scriptsIn = (file: unknown): Script[] => itemsInValue(file).flatMap(scriptsOf);
const sectorOf = (item: Value | undefined): string => foldSectorName(String(valueAt(item, ['name'])));

/** The number that the STOP on a line has, once an item's sequence is this one. */
function numberAfterEdit(file: unknown, index: number, sequence: readonly Value[], at: number): number {
  const all = valueAt(file, ['items']);
  const item = valueAt(all, [index]);
  // ADDON counts the scripts of the sector's earlier items too.
  const earlier = (isList(all) ? all.slice(0, index) : []).filter((other) => sectorOf(other) === sectorOf(item));
  const edited = { kind: 'SECTOR', name: sectorOf(item), sequence };
  for (const { stops } of readElevators(scriptsIn({ items: [...earlier, edited] })).all) {
    const number = stops.findIndex((line) => {
      const [, itemIndex, , lineIndex] = line?.words[0].path ?? [];
      return itemIndex === earlier.length && lineIndex === at;
    });
    if (number >= 0) return number;
  }
  return 0;
}

function useOf(file: unknown, word: Word | undefined, elevator: ReadElevator | undefined): PositionUse[] {
  if (!word?.path || !elevator || !/^\d+$/.test(word.text)) return [];
  const { path, within } = word;
  const number = Number(word.text);
  const sequence = elevator.script.header?.words[0].path?.slice(0, -1) ?? [];
  // A stop that is not there yet has no line, and nothing to follow.
  const target = elevator.stops[number]?.words[0].path ?? [...sequence, -1];
  const isWhole = String(valueAt(file, path)) === word.text;
  const numberOf: PositionUse['numberOf'] = (lines, at) => numberAfterEdit(file, Number(target[1]), lines, at);
  return [{ path, within: isWhole ? undefined : within, number, target, numberOf }];
}

/** The elevators that a message reaches, given the words that name its targets. */
function receiversOf(targets: readonly (Word | undefined)[], { bySector }: Elevators): ReadElevator[] {
  return targets.flatMap((word) => {
    const target = targetIn(word);
    return (target && !target.wall && bySector.get(foldSectorName(target.name.text))) || [];
  });
}

/** The words that name a trigger's clients. */
export function clientsOf({ lines }: Script): (Word | undefined)[] {
  return lines.filter(({ key }) => key === 'CLIENT').map((line) => line.arguments[0]);
}

/** The stops that an INF refers to by number. A GOTO_STOP counts when it reaches exactly one elevator. */
export function stopUses(file: unknown): PositionUse[] {
  const scripts = scriptsIn(file);
  const elevators = readElevators(scripts);
  const owners = new Map(elevators.all.flatMap((elevator) => elevator.settings.map(({ line }) => [line, elevator])));
  return scripts.flatMap((script) =>
    script.lines.flatMap((line) =>
      argumentsOf(script, line).flatMap(({ argument: { type }, word }) => {
        if (type === 'stop') return useOf(file, word, owners.get(line));
        if (type !== 'receiverStop') return [];
        const receivers = receiversOf(script.kind === 'elevator' ? [line.arguments[1]] : clientsOf(script), elevators);
        return receivers.length === 1 ? useOf(file, word, receivers[0]) : [];
      }),
    ),
  );
}

import { type Path, type Value, valueAt } from '@fl/core';
import { isList, type PositionUse } from '@fl/core/format';
import { foldSectorName } from '@fl/tfem/internal';

/** The lines of an elevator that start with the number of one of its stops. */
const AT_A_STOP = new Set(['START', 'MESSAGE', 'PAGE', 'ADJOIN', 'TEXTURE', 'SCRIPTCALL']);
/** These have stops 0 and 1 built in. */
const DOOR = /^elevator\s+(basic_auto|door|door_inv|door_mid)\b/i;
const GOTO_STOP = /(?:^|\s)goto_stop\s+(\d+)\b/di;

/** A CLASS line and the lines that it governs. */
interface Script {
  sector: string;
  isElevator: boolean;
  lines: { key: string; text: string; path: Path }[];
  /** The paths of its STOP lines, by their numbers. */
  stops: Map<number, Path>;
}

const keyOf = (line: Value | undefined): string => String(valueAt(line, ['key']));
const textOf = (line: Value | undefined): string => String(valueAt(line, ['value']));

/** The number of the stop on a line of a sequence. */
function numberOf(sequence: readonly Value[], index: number): number {
  let number = 0;
  let at = index - 1;
  for (; at >= 0 && keyOf(sequence[at]) !== 'CLASS'; at--) if (keyOf(sequence[at]) === 'STOP') number++;
  return DOOR.test(textOf(sequence[at])) ? number + 2 : number;
}

function scriptsOf(item: Value, index: number): Script[] {
  const sequence = valueAt(item, ['sequence']);
  const sector = foldSectorName(String(valueAt(item, ['name'])));
  const isSector = valueAt(item, ['kind']) === 'SECTOR';
  const scripts: Script[] = [];
  let nextStop = 0;
  for (const [at, line] of isList(sequence) ? sequence.entries() : []) {
    const key = keyOf(line);
    const text = textOf(line);
    const path = ['items', index, 'sequence', at];
    if (key === 'CLASS') {
      scripts.push({ sector, isElevator: isSector && /^elevator\b/i.test(text), lines: [], stops: new Map() });
      nextStop = DOOR.test(text) ? 2 : 0;
    }
    scripts.at(-1)?.lines.push({ key, text, path });
    if (key === 'STOP') scripts.at(-1)?.stops.set(nextStop++, path);
  }
  return scripts;
}

function useOf(line: Script['lines'][number], found: RegExpExecArray | null, elevator?: Script): PositionUse[] {
  const within = found?.indices?.[1];
  if (!found || !within || !elevator) return [];
  const number = Number(found[1]);
  // A stop that is not there yet has no line, and nothing to follow.
  const target = elevator.stops.get(number) ?? [...(elevator.lines[0]?.path.slice(0, -1) ?? []), -1];
  const isWhole = found[1] === line.text;
  return [{ path: [...line.path, 'value'], within: isWhole ? undefined : within, number, target, numberOf }];
}

/** The stops that an INF refers to by number. A GOTO_STOP counts when it reaches exactly one elevator. */
export function stopUses(file: unknown): PositionUse[] {
  const items = valueAt(file, ['items']);
  const scripts = isList(items) ? items.flatMap(scriptsOf) : [];
  const elevators = new Map<string, Script[]>();
  for (const script of scripts.filter(({ isElevator }) => isElevator))
    elevators.set(script.sector, [...(elevators.get(script.sector) ?? []), script]);
  const wordOf = (text: string, at: number): string => text.trim().split(/\s+/, at + 1)[at] ?? '';
  const soleElevator = (sectors: readonly string[]): Script | undefined => {
    const reached = sectors.flatMap((sector) => elevators.get(foldSectorName(sector)) ?? []);
    return reached.length === 1 ? reached[0] : undefined;
  };

  return scripts.flatMap((script) => {
    const { isElevator, lines } = script;
    const client = soleElevator(lines.flatMap(({ key, text }) => (key === 'CLIENT' ? wordOf(text, 0) : [])));
    return lines.flatMap((line) => {
      const own = isElevator && AT_A_STOP.has(line.key) ? useOf(line, /^(\d+)(?!\S)/d.exec(line.text), script) : [];
      if (line.key !== 'MESSAGE') return own;
      const receiver = isElevator ? soleElevator([wordOf(line.text, 1)]) : client;
      return [...own, ...useOf(line, GOTO_STOP.exec(line.text), receiver)];
    });
  });
}

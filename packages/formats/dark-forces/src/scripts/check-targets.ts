// What an INF says about the sectors and walls of its LEV.
import { type Diagnostic, type Document, type ProjectSymbol, type ProjectView, valueAt } from '@fl/core';
import { diagnose, locate, show, subjectOf } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import {
  completeValueOf,
  foldSectorName,
  type LineReading,
  type MapCode,
  type Report,
  stemOf,
} from '@fl/tfem/internal';
import type { Code } from '../codes';
import { planOf } from '../plan';
import { argumentsOf, referencesOf, targetIn } from '../references';
import type { Level, LevelScripts } from '../schema';
import { clientsOf } from '../stops';
import { type Script, scriptsOf } from './classes';
import { readElevators } from './elevators';
import { type Item, itemsOf } from './items';
import { integerIn, type Word } from './words';

/** The flags Door and ExplodingWall each give a sector an elevator with two stops. */
const FLAGS_WITH_ELEVATOR = 0b100_0010;
const FOR_ELEVATORS = new Set(['NEXT_STOP', 'PREV_STOP', 'GOTO_STOP', 'COMPLETE']);
const CRASHING_KEYS = /^(STOP|SLAVE|ADJOIN|TEXTURE|TARGET)$/;

/** The game sets these sectors off by itself: at a goal's pickup, and at the death of a boss. */
export const isCalledByGame = (name: string): boolean => /^(complete|boss|mohc)$/i.test(name);

export const itemsIn = (scripts: Document<LevelScripts>): readonly Item[] =>
  itemsOf(subjectOf<LevelScripts, LineReading>(scripts));

/** What follows from a reference to a sector that is not there. */
export function outcomeOfUnknownSector({ file, path }: ProjectSymbol, view: ProjectView): string {
  const key = valueAt(view.document(file)?.value, [...path.slice(0, -1), 'key']);
  if (CRASHING_KEYS.test(String(key))) return 'so The Force Engine crashes';
  return key === 'CLIENT' ? 'so the trigger sends its message to itself' : 'so this part of the script does nothing';
}

/** The positions of the sectors with each folded name. Scripts reach the first. */
function sectorsByName(level: Document<Level>): Map<string, number[]> {
  const named = new Map<string, number[]>();
  for (const [index, { name }] of planOf(level).entries()) {
    const folded = foldSectorName(name);
    if (name !== '') addToGroup(named, folded, index);
  }
  return named;
}

function checkWalls(items: readonly Item[], level: Document<Level>, report: Report<Code>): void {
  const plan = planOf(level);
  const named = sectorsByName(level);
  for (const { name, wall } of referencesOf(items)) {
    const [index = -1] = named.get(foldSectorName(name.text)) ?? [];
    const sector = plan[index];
    if (!wall || !sector || sector.isDamaged || sector.walls[integerIn(wall)]) continue;
    const message = `Sector ${show(name.text)} has no wall ${integerIn(wall)}, so the script cannot reach it.`;
    report.warning('dark-forces/unknown-wall', wall, message, {
      hint:
        sector.walls.length > 0
          ? `Use a wall number from 0 to ${sector.walls.length - 1}.`
          : 'Add walls to the sector.',
      related: [{ ...locate(level, ['sectors', index, 'walls']), message: 'The walls of the sector.' }],
    });
  }
}

interface SentMessage {
  message: Word;
  argument: Word | undefined;
  targets: (Word | undefined)[];
}

/** The messages of a script that only an elevator answers. */
function sentMessagesOf(script: Script): SentMessage[] {
  const lines = script.lines.filter(({ key }) => key === 'MESSAGE');
  const isElevator = script.kind === 'elevator';
  return (isElevator ? lines : lines.slice(-1)).flatMap((line) => {
    const at = argumentsOf(script, line).findIndex(({ argument }) => argument.type === 'message');
    const [message, argument] = line.arguments.slice(at);
    const targets = isElevator ? [line.arguments[1]] : clientsOf(script);
    return message && FOR_ELEVATORS.has(message.upper) ? { message, argument, targets } : [];
  });
}

function checkReceivers(items: readonly Item[], level: Document<Level>, report: Report<Code>): void {
  const scripts = items.flatMap(scriptsOf);
  const { bySector } = readElevators(scripts);
  const named = sectorsByName(level);
  const { sectors } = completeValueOf(level);
  // A class that is too misspelled to recognise may be the elevator.
  const doubtful = scripts.filter(({ header, kind }) => header && !kind);
  const skipped = new Set(doubtful.map(({ item }) => foldSectorName(item.name?.text ?? '')));
  for (const { message, argument, targets } of scripts.flatMap(sentMessagesOf)) {
    const counts: number[] = [];
    for (const { name, wall } of targets.flatMap((word) => targetIn(word) ?? [])) {
      const folded = foldSectorName(name.text);
      const sector = sectors[named.get(folded)?.[0] ?? -1];
      if (wall || !sector || skipped.has(folded)) continue;
      const own = bySector.get(folded)?.map(({ stops }) => stops.length) ?? [];
      if ((sector.flags[0] ?? 0) & FLAGS_WITH_ELEVATOR) own.push(2);
      for (const count of own) counts.push(count);
      if (own.length > 0) continue;
      skipped.add(folded);
      const problem = `Sector ${show(name.text)} has no elevator, so ${message.upper} does nothing.`;
      report.warning('dark-forces/no-receiver', name, problem, {
        hint: 'Add an elevator to the sector, or send the message to another sector.',
      });
    }
    const most = counts.reduce((a, b) => Math.max(a, b), 0);
    const stop = integerIn(argument);
    if (message.upper !== 'GOTO_STOP' || !argument || most === 0 || stop < most) continue;
    const problem = `No elevator that receives this message has a stop ${stop}, so the game wraps around to stop ${stop % most}.`;
    // Wrapping around often ends at the stop that the author wanted.
    report.info('dark-forces/unknown-stop', argument, problem, {
      hint: `No change is needed if this is intended. Otherwise, use a stop from 0 to ${most - 1}.`,
    });
  }
}

export function checkTargets(scripts: Document<LevelScripts>, level: Document<Level>): Diagnostic[] {
  return diagnose<LevelScripts, Code>(scripts, (report) => {
    checkWalls(itemsIn(scripts), level, report);
    checkReceivers(itemsIn(scripts), level, report);
  });
}

/** Reports each name that several sectors have, if a script uses it. An editor copies a name when it splits a sector. */
export function checkRepeatedNames(level: Document<Level>, view: ProjectView): Diagnostic[] {
  const pathOf = (index: number) => ['sectors', index, 'name'];
  return diagnose<Level, MapCode>(level, (report) => {
    for (const [folded, [first = 0, second, ...others]] of sectorsByName(level)) {
      if (second === undefined || view.references('sector', folded, stemOf(level.path)).length === 0) continue;
      const name = planOf(level)[second]?.name ?? '';
      const more = others.length > 0 ? ` and ${others.length} more` : '';
      const last = isCalledByGame(name) ? ', and the game itself triggers only the last one' : '';
      const message = `Sector ${second} has the same name as sector ${first}${more}: ${show(name)}. Scripts can reach only the first one${last}.`;
      report.warning('map/duplicate-name', pathOf(second), message, {
        hint: 'Give each sector its own name. The game compares only the first 16 characters, and ignores case.',
        related: [{ where: pathOf(first), message: 'The name is first used here.' }],
      });
    }
  });
}

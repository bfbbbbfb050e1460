import type { Report } from '@fl/tfem/internal';
import type { Code } from '../codes';
import type { Script } from './classes';
import { type ReadElevator, readElevators, stopReached } from './elevators';
import { SETTINGS } from './inf-words';
import { entryFor } from './vocabulary';
import { integerIn, type Line, type Word } from './words';

function adviceOnStops({ stops: { length } }: ReadElevator): string {
  if (length === 0) return 'Add STOP lines above this line, or delete it.';
  return length === 1 ? 'Use stop 0, or add more stops above this line.' : `Use a stop from 0 to ${length - 1}.`;
}

/** The stop of a line that starts with one, unless that has a diagnostic of its own. */
function stopWordOf(line: Line): Word | undefined {
  const [word] = line.arguments;
  const isAtStop = entryFor(SETTINGS.elevator, line)?.arguments?.[0]?.type === 'stop';
  return isAtStop && !line.isMissingSpace && word && /^-?\d/.test(word.text) ? word : undefined;
}

function checkElevator(elevator: ReadElevator, report: Report<Code>): void {
  const { stops, settings } = elevator;
  /** Several lines for one stop have one cause. */
  const reported = new Set<number>();
  for (const { line, stopsAbove } of settings) {
    const word = stopWordOf(line);
    const number = integerIn(word);
    if (!word || reported.has(number)) continue;
    const declared = stops[number];
    const seen = line.key === 'START' ? stops.length : stopsAbove;
    if (number < 0 || number >= seen) {
      // An elevator with no stops moves forever, and editors still write where it starts.
      if (line.key === 'START' && number === 0) continue;
      reported.add(number);
      const reached = stopReached(number, seen);
      const outcome = reached === undefined ? 'ignores the line' : `uses stop ${reached} instead`;
      const cause = declared ? `Stop ${number} is declared below this line` : `The elevator has no stop ${number}`;
      report.warning('dark-forces/unknown-stop', word, `${cause}, so the game ${outcome}.`, {
        hint: declared ? 'Move the lines for that stop below its STOP line.' : adviceOnStops(elevator),
        related: declared && [{ where: declared.words[0], message: `Stop ${number} is declared here.` }],
      });
      continue;
    }
    const wait = declared?.arguments[1];
    if (wait?.upper !== 'TERMINATE' || line.key === 'START') continue;
    reported.add(number);
    const message = `The game deletes the elevator when it reaches stop ${number}, so the lines for that stop never run.`;
    report.warning('dark-forces/unreached-line', word, message, {
      hint: 'Give the stop a wait of 0, and add the TERMINATE stop after it.',
      related: [{ where: wait, message: 'The elevator is deleted here.' }],
    });
  }
}

/** Reports the lines of elevators that name a stop or an elevator which the game does not find. */
export function checkStops(scripts: readonly Script[], report: Report<Code>): void {
  const { all, invalidAddons } = readElevators(scripts);
  for (const elevator of all) checkElevator(elevator, report);
  for (const { line, count } of invalidAddons) {
    const [word] = line.arguments;
    // A sector's Door flag makes one more elevator, which only the LEV shows.
    if (!word || (integerIn(word) >= 0 && integerIn(word) <= count)) continue;
    const message = `The sector has no script ${integerIn(word)} above this line. This crashes The Force Engine.`;
    report.warning('dark-forces/bad-argument', word, message, { hint: `Use a number from 0 to ${count - 1}.` });
  }
}

import { show } from '@fl/core/format';
import { type Context, isListRead } from '../parts';

const COORDINATE = /^(?:[-+NSEW] ?)?\d+\.\d+\.\d+ ?[NSEW]?$|^[NSEW]\.\d+\.\d+$/i;

export function checkHeader({ mission: { mission: header }, rows, report }: Context): void {
  if (!header) return;
  for (const key of ['longitude', 'latitude'] as const) {
    const text = header[key];
    if (text === undefined || COORDINATE.test(text)) continue;
    const cause = /^\d+([/:-])\d+\1\d+/.test(text) ? 'A spreadsheet may have taken it for a date or a time. ' : '';
    const hint = `${cause}Write three numbers joined by dots, such as 52.15.00.`;
    report.warning(
      'enigma/bad-coordinate',
      ['mission', key],
      `${show(text)} is not a ${key}, so the mission may be set elsewhere.`,
      { hint },
    );
  }

  if (header.useMessageTimer !== true) return;
  if (header.timerInterval === 0) {
    const hint = 'Give the seconds between messages, or turn the timer off.';
    report.warning(
      'enigma/idle-timer',
      ['mission', 'timerInterval'],
      'The message timer is on, but its interval is 0.',
      { hint },
    );
  }
  const mayBeTimed = header.messages?.some(
    (message) => (message?.faction ?? 'generic') === 'generic' && (message?.type ?? 'information') === 'information',
  );
  if (!mayBeTimed && isListRead(rows, ['mission'], 'messages')) {
    const hint = 'Add an MM line with faction 0 and type 0, or turn the timer off.';
    report.warning(
      'enigma/idle-timer',
      ['mission', 'useMessageTimer'],
      'The message timer is on, but it has no message to show.',
      { hint },
    );
  }
}

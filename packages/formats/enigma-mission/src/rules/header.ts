import { type Context, isListRead } from '../parts';

export function checkHeader({ mission: { mission: header }, rows, report }: Context): void {
  if (header?.useMessageTimer !== true) return;
  if (header.timerInterval === 0) {
    const hint = 'Write the number of seconds between messages, or turn the timer off.';
    report.warning(
      'enigma/idle-timer',
      ['mission', 'timerInterval'],
      'The message timer is on, but its interval is 0, so it may not work.',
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

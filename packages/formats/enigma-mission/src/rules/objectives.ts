import type { Path } from '@fl/core';
import { MESSAGE_TYPES } from '../names';
import { type Context, each, isListRead } from '../parts';

const LONGEST_MESSAGE = 255;

type MessageType = (typeof MESSAGE_TYPES)[number];
type Messages = readonly ({ type?: MessageType } | undefined)[];

/** Those of `types` that occur less often than `needed`, as a message names them. None if a message could not be read. */
function missingTypes(
  { rows }: Context,
  at: Path,
  messages: Messages,
  types: readonly MessageType[],
  needed: number,
): string[] {
  if (!isListRead(rows, at, 'messages') || messages.some((message) => message?.type === undefined)) return [];
  return types
    .filter((type) => messages.filter((message) => message?.type === type).length < needed)
    .map((type) => `${MESSAGE_TYPES.indexOf(type)} (${type})`);
}

export function checkObjectives(context: Context): void {
  const { mission, rows, report } = context;
  for (const [{ order, members = [], messages = [] }, at] of each(mission.objectives, 'objectives')) {
    if (members.length === 0 && isListRead(rows, at, 'members')) {
      report.warning('enigma/no-members', at, 'This objective has no task group, so it cannot be completed.', {
        hint: 'Add an OS line below it.',
      });
    }
    const missing = order === 'location' ? missingTypes(context, at, messages, MESSAGE_TYPES, members.length) : [];
    if (missing.length > 0) {
      const message = `A location objective needs a message of each type for each member. This one has too few of type ${missing.join(', ')}.`;
      report.warning('enigma/location-messages', at, message, {
        hint: `Add OM lines until the objective has ${members.length} of each type.`,
      });
    }
    for (const [{ text = '' }, path] of each(messages, ...at, 'messages')) {
      if (text.length <= LONGEST_MESSAGE) continue;
      const message = `This message has ${text.length} characters, but the game's limit is ${LONGEST_MESSAGE}.`;
      report.warning(
        'enigma/long-message',
        { path: [...path, 'text'], within: [LONGEST_MESSAGE, text.length] },
        message,
        { hint: 'Shorten the message.' },
      );
    }
  }
}

export function checkVictory(context: Context): void {
  const { mission, rows, report } = context;
  if (!mission.victory) return;
  const at = ['victory'];
  const missing = missingTypes(context, at, mission.victory.messages ?? [], ['failure', 'success'], 1);
  if (missing.length > 0) {
    const message = `The status screen needs a victory message of type ${missing.join(' and one of type ')}.`;
    report.error('enigma/victory-messages', at, message, { hint: 'Add a VM line for each missing type.' });
  }
  if (mission.victory.objectives?.length === 0 && isListRead(rows, at, 'objectives')) {
    report.warning('enigma/no-members', at, 'The victory conditions have no objective, so the mission cannot be won.', {
      hint: 'Add a VS line below the V line.',
    });
  }
}

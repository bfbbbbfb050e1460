import type { Path } from '@fl/core';
import { nearest, show } from '@fl/core/format';
import { type Condition, firstWord, readAction, readCondition, readNumber } from '../phrases';
import { WEATHER_PRESETS } from '../schema';
import { REJECTED, type Report, type Rule } from './rule';

const CONDITIONS = ['mission_start', 'timer', 'destroy'];
const USAGES = new Map([
  ['mission_success', 'mission_success'],
  ['mission_failure', 'mission_failure'],
  ['set_weather', 'set_weather PRESET'],
  ['set_time', 'set_time HOUR'],
  ['spawn', 'spawn(TYPE,SIDE,X,Y,Z)'],
  ['detonate', 'detonate X Y Z RADIUS DAMAGE [--nuclear]'],
  ['atc_scramble', 'atc_scramble AIRPORT TYPE [COUNT]'],
]);

function checkCondition(on: string, condition: Condition | undefined, path: Path, report: Report): void {
  if (condition?.kind === 'timer' && !(secondsUntil(condition) >= 0)) {
    const { text, within } = condition.argument;
    const hint = 'Write the number of seconds after the start of the mission, without a unit, as in timer(90).';
    if (readNumber(text.trim()) === undefined)
      report.error('mission/bad-timer', { path, within }, `${show(text)} is not a number. ${REJECTED}`, { hint });
    else
      report.warning(
        'mission/bad-timer',
        { path, within },
        `${show(text)} is not a time after the start of the mission, so the trigger may not fire when you expect.`,
        { hint },
      );
  }
  if (condition) return;
  const { text, within } = firstWord(on);
  if (/^(timer|destroy)\(/.test(on)) {
    const hint = `Write ${text}(…) with one argument and nothing after it. The game has no "and" or "or", so use a separate trigger for each condition.`;
    report.error('mission/bad-condition', path, `${show(on)} is not a valid condition. ${REJECTED}`, { hint });
  } else {
    report.warning(
      'mission/never-fires',
      { path, within },
      `The game does not know the condition ${show(on)}, so this trigger never fires.`,
      {
        suggestion: nearest(text, CONDITIONS),
        hint: 'Use mission_start, timer(seconds) or destroy(object), without spaces.',
      },
    );
  }
}

function checkAction(text: string, path: Path, report: Report): void {
  const action = readAction(text);
  const { preset, hour } = action ?? {};
  if (preset && !WEATHER_PRESETS.some((known) => known === preset.text)) {
    report.warning(
      'mission/bad-action',
      { path, within: preset.within },
      `The weather preset ${show(preset.text)} does not exist, so the action will not work.`,
      {
        suggestion: nearest(preset.text, WEATHER_PRESETS),
        hint: `Use one of ${WEATHER_PRESETS.join(', ')}.`,
      },
    );
  }
  if (hour && !(Number(hour.text) >= 0 && Number(hour.text) <= 24)) {
    report.warning(
      'mission/bad-action',
      { path, within: hour.within },
      `The hour must be from 0 to 24, but is ${hour.text}, so the action may not work.`,
      { hint: 'Write the time as a decimal hour, such as 14.5 for 14:30.' },
    );
  }
  if (action) return;
  const { text: verb, within } = firstWord(text);
  // The console has a `spawn` of its own, which takes no brackets.
  const usage = text.startsWith('spawn ') ? undefined : USAGES.get(verb);
  const suggestion = USAGES.has(verb) ? undefined : nearest(verb, USAGES.keys());
  if (usage)
    report.warning(
      'mission/bad-action',
      path,
      `${show(text)} is not a valid ${verb} action, so it will not work as intended.`,
      { hint: `Write "${usage}".` },
    );
  else if (suggestion)
    report.warning(
      'mission/bad-action',
      { path, within },
      `${show(verb)} is not a known action, so the game passes it to the admin console.`,
      { suggestion },
    );
  else
    report.info(
      'mission/console-command',
      path,
      `${show(text)} is not a known action, so the game passes it to the admin console. fl cannot check console commands.`,
      { hint: 'No change is needed if this is a console command. Otherwise, use an action such as mission_success.' },
    );
}

/** The time at which a condition becomes true. NaN if it does not depend on time. */
function secondsUntil(condition: Condition): number {
  if (condition.kind === 'start') return 0;
  return (condition.kind === 'timer' ? readNumber(condition.argument.text.trim()) : undefined) ?? Number.NaN;
}

export const checkTriggers: Rule = ({ value }, report) => {
  const triggers = (value.triggers ?? []).map((trigger, index) => {
    const condition = readCondition(trigger?.on ?? '');
    if (trigger?.on !== undefined) checkCondition(trigger.on, condition, ['triggers', index, 'on'], report);
    if (trigger?.do !== undefined) checkAction(trigger.do, ['triggers', index, 'do'], report);
    const seconds = condition ? secondsUntil(condition) : Number.NaN;
    return { index, on: condition && trigger?.on, seconds, ends: readAction(trigger?.do ?? '')?.endsMission };
  });

  const [deadline] = triggers.filter(({ ends, seconds }) => ends && seconds >= 0).sort((a, b) => a.seconds - b.seconds);
  const endings = new Map<string, number>();
  for (const { index, on, seconds, ends } of triggers) {
    if (on === undefined) continue;
    const isLate = deadline && (seconds > deadline.seconds || (seconds === deadline.seconds && index > deadline.index));
    const winner = isLate ? deadline.index : endings.get(on);
    if (winner !== undefined) {
      report.warning(
        'mission/never-fires',
        ['triggers', index, 'on'],
        `Another trigger always ends the mission first, so ${show(on)} never fires.`,
        {
          hint: 'Make this trigger fire earlier, or remove it. Triggers run in file order, and stop when the mission ends.',
          related: [{ where: ['triggers', winner, 'on'], message: 'This trigger ends the mission.' }],
        },
      );
    } else if (ends) endings.set(on, index);
  }
};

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
    const hint = 'Write the seconds from the start of the mission, with no unit: timer(90).';
    if (readNumber(text.trim()) === undefined)
      report.error('mission/bad-timer', { path, within }, `${show(text)} is not a number. ${REJECTED}`, { hint });
    else report.warning('mission/bad-timer', { path, within }, `${show(text)} is no time after the start.`, { hint });
  }
  if (condition) return;
  const { text, within } = firstWord(on);
  if (/^(timer|destroy)\(/.test(on)) {
    const hint = `Write ${text}(…) with one argument and nothing after it. There is no "and" or "or": use one trigger for each.`;
    report.error('mission/bad-condition', path, `${show(on)} is not a condition. ${REJECTED}`, { hint });
  } else {
    report.warning(
      'mission/never-fires',
      { path, within },
      `The game does not know the condition ${show(on)}, so this trigger never fires.`,
      {
        suggestion: nearest(text, CONDITIONS),
        hint: 'The conditions are mission_start, timer(seconds) and destroy(object), with no spaces.',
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
      `There is no weather called ${show(preset.text)}.`,
      {
        suggestion: nearest(preset.text, WEATHER_PRESETS),
        hint: `It must be one of ${WEATHER_PRESETS.join(', ')}.`,
      },
    );
  }
  if (hour && !(Number(hour.text) >= 0 && Number(hour.text) <= 24)) {
    report.warning(
      'mission/bad-action',
      { path, within: hour.within },
      `The hour must be from 0 to 24, but is ${hour.text}.`,
      { hint: 'Half past two in the afternoon is 14.5.' },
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
      `${show(text)} is not how ${verb} is written, so it will not work as meant.`,
      { hint: `Write "${usage}".` },
    );
  else if (suggestion)
    report.warning(
      'mission/bad-action',
      { path, within },
      `${show(verb)} is not an action, so the game hands it to its admin console.`,
      { suggestion },
    );
  else
    report.info(
      'mission/console-command',
      path,
      `${show(text)} goes to the game's admin console, and was not checked.`,
    );
}

/** When a condition comes true; NaN where the clock does not decide that. */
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
          hint: 'Triggers run in file order, and none runs once the mission has ended.',
          related: [{ where: ['triggers', winner, 'on'], message: 'This one ends it.' }],
        },
      );
    } else if (ends) endings.set(on, index);
  }
};

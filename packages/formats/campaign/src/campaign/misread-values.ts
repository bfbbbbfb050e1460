// Values that are valid YAML, but that the game's campaign parser reads differently from how they look.
import { formatPath, type Path, valueAt } from '@fl/core';
import { isList, type Reporter, type Subject, show } from '@fl/core/format';
import { misreadNumbers } from '@fl/fighters-common/internal';
import type { Code } from '../codes';
import type { Campaign } from './schema';

type Rule = (subject: Subject<Campaign>, report: Reporter<Code, Campaign>) => void;

/** The game keeps this count as text, and later takes the digits that it starts with. */
const READERS = new Map([['after_sorties', (spelling: string) => Number(/^-?\d+/.exec(spelling)?.[0] ?? 0)]]);

/** The optional keys whose value the game looks up as a name. A star matches each item of a list. */
const NAMES = [
  'pilot.side',
  'dynamic.theaters.*.initial_frontline',
  'dynamic.theaters.*.templates.*.requires',
  'story.*.theater',
  'story.*.trigger.frontline_reaches',
  'story.*.on_complete.unlock',
  'story.*.on_complete.set_frontline',
  'story.*.on_complete.next.frontline_reaches',
  'story.*.on_fail.set_frontline',
].map((pattern) => pattern.split('.'));

function* nullsAt(value: unknown, [step, ...rest]: readonly string[], path: Path = []): Generator<Path> {
  if (step === undefined) {
    if (value === null) yield path;
    return;
  }
  const steps = step === '*' && isList(value) ? value.keys() : [step];
  for (const next of steps) yield* nullsAt(valueAt(value, [next]), rest, [...path, next]);
}

const checkNumbers: Rule = (subject, report) => {
  for (const { path, message, details } of misreadNumbers(subject, READERS))
    report.error('campaign/misread-number', path, message, details);
};

/** Unlike the mission parser, this one asks yaml-cpp for the text of a null, which is "null". */
const checkNulls: Rule = ({ document, value }, report) => {
  for (const path of NAMES.flatMap((pattern) => [...nullsAt(document.value, pattern)])) {
    const story = path.at(-1) === 'theater' ? value.story?.[Number(path[1])] : undefined;
    // Such a story already has an error about its missing theater.
    if (story?.on_complete?.set_frontline || story?.on_fail?.set_frontline) continue;
    const message = `${formatPath(path)} has no value, which the game reads as the name "null".`;
    report.error('campaign/empty-value', { path, key: true }, message, { hint: 'Write a value, or remove the key.' });
  }
};

const checkTriggerBlanks: Rule = ({ value }, report) => {
  for (const [index, { trigger } = {}] of value.story?.entries() ?? []) {
    const match =
      typeof trigger === 'string' && /^(after_sorties:(?= +\d+$)|frontline_reaches:) +(\S.*)$/.exec(trigger);
    if (!match) continue;
    const [, kind, argument] = match;
    const replacement = `${kind}${argument}`;
    const outcome = kind === 'after_sorties:' ? 'reads the count as 0' : 'reads the space as part of the tag';
    const message = `${show(trigger)} has a space after the colon, so the game ${outcome}.`;
    report.error('campaign/bad-trigger', ['story', index, 'trigger'], message, {
      hint: `Write ${show(replacement)}.`,
      fix: { title: `Change to ${show(replacement)}`, safe: true, replacement },
    });
  }
};

/** Reports numbers, nulls and triggers that the game misreads. */
export const checkMisreadValues: Rule = (subject, report) => {
  for (const rule of [checkNumbers, checkNulls, checkTriggerBlanks]) rule(subject, report);
};

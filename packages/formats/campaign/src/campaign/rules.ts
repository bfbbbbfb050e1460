import { type Path, valueAt } from '@fl/core';
import { nearest, type Reporter, type Subject, show } from '@fl/core/format';
import { localProblems } from '@fl/fighters-common/internal';
import type { Code } from '../codes';
import { enemyOf, resolveCampaign, satisfies } from './resolve';
import type { Campaign } from './schema';
import { checkSpellings } from './spellings';
import { checkStoryGraph } from './story-graph';
import { theatersOfStories } from './symbols';
import { readTrigger } from './trigger';

type Rule = (subject: Subject<Campaign>, report: Reporter<Code, Campaign>) => void;

const REJECTED = 'The game does not load this campaign.';
const MOST_SUGGESTIONS = 50;

const checkNames: Rule = ({ value, document, has }, report) => {
  const symbols = document.format.symbols?.(document) ?? [];
  const kinds = [
    ['side', 'sides', value.sides?.every(Boolean)],
    ['story', 'stories', value.story?.every((story) => story?.id)],
  ] as const;
  for (const [kind, plural, isComplete] of kinds) {
    for (const { fault, name, where, details } of localProblems(symbols, kind)) {
      if (fault === 'duplicate') {
        const outcome = kind === 'side' ? "The player's own side is then the enemy." : REJECTED;
        report.error('campaign/duplicate-id', where, `Two ${plural} are called ${show(name)}. ${outcome}`, {
          ...details,
          hint: 'Give each its own name.',
        });
      } else if (isComplete && !has([kind, name])) {
        const message = `The campaign has no ${kind} called ${show(name)}. ${where.key ? 'These units take no part.' : REJECTED}`;
        const hint = details.suggestion ? undefined : `Name one of its ${plural}.`;
        report[where.key ? 'warning' : 'error'](`campaign/unknown-${kind}`, where, message, { ...details, hint });
      }
    }
  }
};

const checkTheaters: Rule = (subject, report) => {
  const { value, has } = subject;
  const theaters = value.dynamic?.theaters ?? [];
  const firsts = new Map<string, Path>();
  for (const [index, theater] of theaters.entries()) {
    if (theater?.id === undefined) continue;
    const [path, first] = [['dynamic', 'theaters', index, 'id'], firsts.get(theater.id)];
    if (!first) firsts.set(theater.id, path);
    else {
      const related = [{ where: first, message: 'First listed here.' }];
      report.error('campaign/duplicate-id', path, `The theater ${show(theater.id)} is listed twice. ${REJECTED}`, {
        related,
        hint: 'Merge the two.',
      });
    }
  }
  const isComplete =
    theaters.every((theater) => theater?.id) &&
    (value.dynamic?.theaters || !valueAt(subject.document.value, ['dynamic', 'theaters']));
  const unknown = theatersOfStories(subject).filter(
    ({ name }) => isComplete && !firsts.has(name) && !has(['theater', name]),
  );
  for (const [rank, { name, path }] of unknown.entries()) {
    const suggestion = rank < MOST_SUGGESTIONS ? nearest(name, firsts.keys()) : undefined;
    const hint = suggestion ? undefined : 'List it in dynamic.theaters.';
    report.error('campaign/unknown-theater', path, `The campaign has no theater called ${show(name)}. ${REJECTED}`, {
      suggestion,
      hint,
    });
  }
};

const checkRequirements: Rule = (subject, report) => {
  const { value, document } = subject;
  if (!value.sides?.every(Boolean) || document.unread.length > 0) return;
  const campaign = resolveCampaign(subject);
  if (!campaign.sides.includes(campaign.pilot.side)) return;
  const enemy = enemyOf(campaign);
  for (const [index, theater] of value.dynamic?.theaters?.entries() ?? []) {
    const forces = Object.entries(theater?.ground_units ?? {});
    // Forces under a misspelt side have their own diagnostic.
    if (forces.some(([side]) => !campaign.sides.includes(side))) continue;
    const units = Object.entries(forces.find(([side]) => side === enemy)?.[1] ?? {});
    for (const [rank, template] of theater?.templates?.entries() ?? []) {
      if (satisfies(template?.requires, units)) continue;
      const message = `No unit of ${show(enemy)} in this theater satisfies ${show(template?.requires)}, so the template is never drawn.`;
      const hint = 'The name of an enemy unit with a count above 0 must contain the tag, less any leading enemy_.';
      report.warning('campaign/never-drawn', ['dynamic', 'theaters', index, 'templates', rank, 'requires'], message, {
        hint,
      });
    }
  }
};

const checkStories: Rule = ({ value, document, has }, report) => {
  for (const [index, story] of value.story?.entries() ?? []) {
    const at = (...steps: string[]): Path => ['story', index, ...steps];
    const { trigger, on_fail: failure = {} } = story ?? {};
    if (
      typeof trigger === 'string'
        ? !readTrigger(trigger)
        : trigger && Object.keys(valueAt(document.value, at('trigger')) ?? {}).length === 0
    ) {
      const fault =
        typeof trigger === 'string' ? `${show(trigger)} is not a trigger that the game knows` : 'The trigger is empty';
      report.error('campaign/bad-trigger', at('trigger'), `${fault}, so the story is not flown when it should be.`, {
        suggestion: typeof trigger === 'string' ? nearest(trigger, ['campaign_start']) : undefined,
        hint: 'Write campaign_start, { after_sorties: N } or { frontline_reaches: TAG }.',
      });
    }
    const outcome = (['on_complete', 'on_fail'] as const).find((key) => story?.[key]?.set_frontline);
    if (outcome && (!has(at('theater')) || story?.theater === '' || valueAt(document.value, at('theater')) === null)) {
      const [only, other] = value.dynamic?.theaters ?? [];
      const theater = other ? undefined : only?.id;
      const recipe = (draft: unknown): void => void Object.assign(valueAt(draft, at()) as object, { theater });
      report.error(
        'campaign/frontline-without-theater',
        at(outcome, 'set_frontline'),
        `The story sets a frontline but names no theater. ${REJECTED}`,
        {
          hint: 'Add theater to the story, beside its id.',
          fix: theater ? { title: `Add theater: ${theater}`, safe: true, recipe } : undefined,
        },
      );
    }

    const contradiction = (path: Path, message: string, hint: string): void =>
      report.warning('campaign/contradictory-on-fail', { path, key: true }, message, { hint });
    const [winner, ...losers] = (['set_frontline', 'next', 'unlock_dynamic'] as const).filter((key) => failure[key]);
    for (const key of losers) {
      contradiction(
        at('on_fail', key),
        `${key} has no effect: the game applies only ${winner}.`,
        'Keep one of set_frontline, next and unlock_dynamic.',
      );
    }
    if (winner && failure.retry)
      contradiction(
        at('on_fail', 'retry'),
        `The story is not flown again, because ${winner} wins over retry.`,
        'Remove one of the two.',
      );
    if (!winner && failure.retry === false && !has(at('on_fail', 'set_frontline')) && !has(at('on_fail', 'next'))) {
      contradiction(
        at('on_fail', 'retry'),
        'The story is flown again all the same, because nothing says what happens instead.',
        'Add set_frontline, next or unlock_dynamic: true.',
      );
    }
    for (const key of ['after_sorties', 'frontline_reaches'] as const) {
      if (winner === 'next' && failure.next?.[key])
        contradiction(
          at('on_fail', 'next', key),
          `${key} has no effect: after a loss the next story is due at once.`,
          'Remove it.',
        );
    }
  }
};

export const check: Rule = (subject, report) => {
  for (const rule of [checkSpellings, checkNames, checkTheaters, checkRequirements, checkStories, checkStoryGraph])
    rule(subject, report);
};

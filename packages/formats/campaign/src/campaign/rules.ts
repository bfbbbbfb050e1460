import { type Path, valueAt } from '@fl/core';
import { nearest, type Reporter, type Subject, show } from '@fl/core/format';
import { localProblems } from '@fl/fighters-common/internal';
import type { Code } from '../codes';
import { checkMisreadValues } from './misread-values';
import { enemyOf, resolveCampaign, satisfies } from './resolve';
import type { Campaign } from './schema';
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
        const outcome = kind === 'side' ? "The player's own side becomes the enemy." : REJECTED;
        report.error('campaign/duplicate-id', where, `Two ${plural} have the id ${show(name)}. ${outcome}`, {
          ...details,
          hint: `Give each ${kind} a different id.`,
        });
      } else if (isComplete && !has([kind, name])) {
        const message = `The campaign has no ${kind} with the id ${show(name)}. ${where.key ? 'The game ignores these units.' : REJECTED}`;
        const hint = details.suggestion ? undefined : `Use the id of one of the campaign's ${plural}.`;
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
    const path = ['dynamic', 'theaters', index, 'id'];
    const first = firsts.get(theater.id);
    if (!first) firsts.set(theater.id, path);
    else {
      const related = [{ where: first, message: 'First listed here.' }];
      report.error('campaign/duplicate-id', path, `The theater ${show(theater.id)} is listed twice. ${REJECTED}`, {
        related,
        hint: 'Merge the two entries.',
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
    const hint = suggestion ? undefined : 'Add the theater to dynamic.theaters.';
    report.error(
      'campaign/unknown-theater',
      path,
      `The campaign has no theater with the id ${show(name)}. ${REJECTED}`,
      {
        suggestion,
        hint,
      },
    );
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
      const message = `${show(enemy)} has no unit in this theater that matches ${show(template?.requires)}, so this template is never used.`;
      const hint =
        "Change requires, or add a matching enemy unit with a count above 0. The unit's name must contain the text of requires, without a leading enemy_.";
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
    const isBadTrigger =
      typeof trigger === 'string'
        ? !readTrigger(trigger)
        : trigger && Object.keys(valueAt(document.value, at('trigger')) ?? {}).length === 0;
    if (isBadTrigger) {
      const problem =
        typeof trigger === 'string' ? `${show(trigger)} is not a trigger that the game knows` : 'The trigger is empty';
      report.error('campaign/bad-trigger', at('trigger'), `${problem}, so the story does not start when it should.`, {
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
        `The story sets a frontline, but does not say for which theater. ${REJECTED}`,
        {
          hint: 'Add a theater key to the story, next to its id.',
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
        `${key} has no effect, because the game only applies ${winner}.`,
        'Keep only one of set_frontline, next and unlock_dynamic.',
      );
    }
    if (winner && failure.retry)
      contradiction(
        at('on_fail', 'retry'),
        `retry has no effect, because ${winner} overrides it. The story is not flown again.`,
        `Remove either retry or ${winner}.`,
      );
    if (!winner && failure.retry === false && !has(at('on_fail', 'set_frontline')) && !has(at('on_fail', 'next'))) {
      contradiction(
        at('on_fail', 'retry'),
        'retry: false has no effect. The story is still flown again, because nothing else is set to happen.',
        'Add set_frontline, next or unlock_dynamic: true.',
      );
    }
    for (const key of ['after_sorties', 'frontline_reaches'] as const) {
      if (winner === 'next' && failure.next?.[key])
        contradiction(
          at('on_fail', 'next', key),
          `${key} has no effect, because after a loss the next story starts immediately.`,
          `Remove ${key}.`,
        );
    }
  }
};

export const check: Rule = (subject, report) => {
  for (const rule of [checkMisreadValues, checkNames, checkTheaters, checkRequirements, checkStories, checkStoryGraph])
    rule(subject, report);
};

import { valueAt } from '@fl/core';
import { isList, isRecord, type Reporter, type Subject, show } from '@fl/core/format';
import type { Code } from '../codes';
import { type ResolvedCampaign, type ResolvedStory, resolveCampaign } from './resolve';
import type { Campaign } from './schema';
import { readTrigger } from './trigger';

/** The stories that can follow a win or a loss. A `next` without an id gives an empty string. */
function successorsOf({ on_complete, on_fail }: ResolvedStory): string[] {
  return [on_complete?.next, on_fail?.next].flatMap((next) => (next ? (next.id ?? '') : []));
}

function canStart({ story, dynamic }: ResolvedCampaign): boolean {
  const locked = new Set(story.map(({ on_complete }) => on_complete?.unlock));
  const hasSorties =
    dynamic.enabled && dynamic.theaters.some(({ id, templates }) => !locked.has(id) && templates.length > 0);
  return hasSorties || story.some(({ trigger }) => trigger !== undefined && !readTrigger(trigger)?.after_sorties);
}

/**
 * Counts the values in a tree. The validated value has fewer than the written one exactly when the schema found an
 * error.
 */
function sizeOf(value: unknown): number {
  if (value === undefined || value === null) return 0;
  return isList(value) || isRecord(value)
    ? Object.values(value).reduce<number>((sum, child) => sum + sizeOf(child), 1)
    : 1;
}

/** Whether the campaign has something to fly, and whether each story can come up. */
export function checkStoryGraph(subject: Subject<Campaign>, report: Reporter<Code, Campaign>): void {
  const { value, document } = subject;
  if (document.unread.length > 0 || !isRecord(document.value)) return;
  const campaign = resolveCampaign(subject);
  const { story, dynamic } = campaign;
  const isEmpty = (...path: string[]): boolean =>
    sizeOf(valueAt(document.value, path)) === (isList(valueAt(document.value, path)) ? 1 : 0);
  const hasNoTheaters = isEmpty('dynamic', 'theaters');
  if (hasNoTheaters && isEmpty('story')) {
    report.error('campaign/empty', [], 'The campaign has neither a theater nor a story. The game does not load it.', {
      hint: 'Add an entry to story or to dynamic.theaters.',
    });
    return;
  }
  if (hasNoTheaters && dynamic.enabled) {
    report.warning(
      'campaign/no-theaters',
      ['dynamic', 'enabled'],
      'Generated sorties are enabled, but the campaign has no theaters, so only the stories are flown.',
      {
        hint: 'Add a theater, or write enabled: false.',
      },
    );
  }

  // If a story or a link is missing, the graph checks would only repeat that error.
  const byId = new Map(story.map((entry) => [entry.id, entry]));
  const written = valueAt(document.value, ['story']) ?? [];
  const isComplete = (index: number, ...path: string[]): boolean =>
    sizeOf(valueAt(written, [index, ...path])) === sizeOf(valueAt(value.story, [index, ...path]));
  const isValid = (entry: ResolvedStory, index: number): boolean =>
    isComplete(index, 'trigger') &&
    isComplete(index, 'on_complete', 'next') &&
    isComplete(index, 'on_fail', 'next') &&
    successorsOf(entry).every((id) => byId.has(id));
  if (!isList(written) || written.length !== byId.size || !story.every(isValid)) return;
  const hasLostTemplate = value.dynamic?.theaters?.some(
    (theater) => !theater?.id || theater.templates?.some((template) => !template?.file),
  );

  if (!canStart(campaign) && !hasLostTemplate) {
    report.warning(
      'campaign/no-start',
      story.length > 0 ? ['story'] : ['dynamic'],
      'No story is due at the start and no theater can generate sorties, so there is nothing to fly.',
      {
        hint: 'Add trigger: campaign_start to a story, or leave a theater that has templates unlocked.',
      },
    );
    return;
  }
  const reached = new Set(story.filter(({ trigger }) => trigger !== undefined));
  for (const entry of reached) for (const id of successorsOf(entry)) reached.add(byId.get(id) ?? entry);
  for (const [index, entry] of story.entries()) {
    if (reached.has(entry)) continue;
    report.warning(
      'campaign/unreachable-story',
      ['story', index, 'id'],
      `Nothing leads to the story ${show(entry.id)}, so it is never flown.`,
      {
        hint: 'Give it a trigger, or add it as the next of a story that is flown.',
      },
    );
  }
}

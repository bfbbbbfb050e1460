import type { Subject } from '@fl/core/format';
import type { Resolved } from '@fl/core/schema';
import { type Campaign, type CampaignWithDefaults, schema } from './schema';
import { formatTrigger } from './trigger';

type Story = Resolved<NonNullable<Campaign['story']>[number]>;
type Theater = Resolved<NonNullable<NonNullable<Campaign['dynamic']>['theaters']>[number]>;

export interface ResolvedTheater extends Omit<Theater, 'templates'> {
  id: string;
  templates: { role: string; file: string; weight: number; requires?: string }[];
}

export interface ResolvedStory extends Omit<Story, 'trigger'> {
  id: string;
  file: string;
  /** In the one-string form of saved games: `campaign_start`, `after_sorties:3`, `frontline_reaches:river`. */
  trigger?: string;
}

/** A campaign as the game sees it. Theaters, templates and stories without an id or a file are left out. */
export interface ResolvedCampaign extends Pick<Resolved<Campaign>, 'version'> {
  name: string;
  sides: string[];
  pilot: NonNullable<Resolved<Campaign>['pilot']> & { side: string };
  dynamic: { enabled: boolean; theaters: ResolvedTheater[] };
  story: ResolvedStory[];
}

type FilledTheater = NonNullable<CampaignWithDefaults['dynamic']>['theaters'][number];

/** The result of `resolve` for a campaign without errors. Every required key and every key with a default is present. */
export interface FilledCampaign extends ResolvedCampaign {
  dynamic: { enabled: boolean; theaters: (Omit<FilledTheater, 'templates'> & ResolvedTheater)[] };
  story: (Omit<CampaignWithDefaults['story'][number], 'trigger'> & ResolvedStory)[];
}

export function resolveCampaign(subject: Subject<Campaign>): ResolvedCampaign {
  const { name = '', sides = [], pilot, dynamic, story = [], ...rest } = schema.resolve(subject);
  const theaters = (dynamic?.theaters ?? []).flatMap(({ id, templates = [], ...theater }) => {
    const drawn = templates.flatMap(({ role = '', file, weight = 1, ...more }) =>
      file ? { role, file, weight: Math.max(1, weight), ...more } : [],
    );
    return id ? { id, ...theater, templates: drawn } : [];
  });
  return {
    name,
    ...rest,
    sides,
    pilot: { ...pilot, side: pilot?.side || (sides[0] ?? '') },
    dynamic: { enabled: dynamic?.enabled ?? false, theaters },
    story: story.flatMap(({ id, file, trigger, ...more }) =>
      id && file
        ? {
            id,
            file,
            ...(trigger && { trigger: typeof trigger === 'string' ? trigger : formatTrigger(trigger) }),
            ...more,
          }
        : [],
    ),
  };
}

/** The side that the player does not fly for. */
export function enemyOf({ sides, pilot }: Pick<ResolvedCampaign, 'sides' | 'pilot'>): string {
  return sides.find((side) => side !== pilot.side) ?? '';
}

/** Whether forces, as pairs of unit and count, satisfy a template's `requires`. */
export function satisfies(
  requires: string | undefined,
  units: readonly (readonly [string, number | undefined])[],
): boolean {
  const wanted = requires?.replace(/^enemy_/, '');
  return !requires || units.some(([unit, count = 0]) => count > 0 && unit.includes(wanted ?? ''));
}

import type { Frozen } from '@fl/core';
import { show } from '@fl/core/format';
import { shortenMessage } from '@fl/core/internal';
import { enemyOf, type ResolvedCampaign, type ResolvedStory, satisfies } from '../campaign/resolve';
import { formatTrigger, readTrigger, type Wait } from '../campaign/trigger';
import type { CampaignState, StoryState, TheaterState } from '../save/schema';
import { SAVE_VERSION } from '../save/schema';
import { draw, seedOf, stateFrom, undraw } from './random';

/** How a mission ended. An abandoned mission is not lost: it stays pending. */
export type Outcome = 'success' | 'failure' | 'abandon';

/** The mission to fly next: a story, or a sortie to generate from a template. `file` is as the campaign writes it. */
export type Assignment =
  | { kind: 'story'; id: string; file: string }
  | { kind: 'sortie'; id: string; file: string; theater: string; role: string; number: number };

/** Thrown when a campaign cannot continue. The message gives the cause and what to do. */
export class CampaignError extends Error {
  override name = 'CampaignError';

  constructor(message = '', options?: ErrorOptions) {
    super(shortenMessage(message), options);
  }
}

/** A mutable copy of a state, with every story and theater of its campaign. */
type Working = CampaignState & Required<Omit<CampaignState, 'fl' | 'pending'>>;

const SORTIE_PREFIX = 'dynamic:';

/** The game keeps units in maps that are sorted by their bytes. */
function byName([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number {
  return a < b ? -1 : Number(a > b);
}

/**
 * `fl` (the version) is only written together with `pending`, so a save without a pending mission has only the game's
 * keys.
 */
function withPending(state: CampaignState, pending: string): CampaignState {
  return { ...state, fl: SAVE_VERSION, pending };
}

/**
 * Returns the state before the first mission. Without a `seed`, it uses the same seed as the game.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve, startCampaign } from '@fl/campaign';
 *
 * const war = resolve(parse(readFileSync('test-corpus/fighters-legacy/missions/coast_war.yaml')));
 * const state = startCampaign(war, { seed: 7 });
 * console.log(state.sorties, state.rng);
 * // → 0 7
 * ```
 */
export function startCampaign(
  campaign: ResolvedCampaign,
  { seed = seedOf(campaign.name) }: { seed?: bigint | number | undefined } = {},
): CampaignState {
  const locked = new Set(campaign.story.map(({ on_complete }) => on_complete?.unlock));
  return {
    sorties: 0,
    rng: String(stateFrom(BigInt(seed))),
    dynamic_counter: 0,
    completed: [],
    reached: [],
    story: campaign.story.map(({ id, trigger }) => ({
      id,
      armed: trigger !== undefined,
      completed: false,
      baseline: 0,
      trigger: trigger ?? '',
    })),
    theater: campaign.dynamic.theaters.map(({ id, initial_frontline = '', ground_units = {} }) => {
      const units = Object.entries(ground_units)
        .sort(byName)
        .flatMap(([side, counts = {}]) =>
          Object.entries(counts)
            .sort(byName)
            .map(([unit, count = 0]) => [`${side}/${unit}`, count]),
        );
      return { id, frontline: initial_frontline, unlocked: !locked.has(id), units: Object.fromEntries(units) };
    }),
  };
}

/** Copies a state. Stories and theaters added since the save get their initial state. Removed ones are kept. */
function workOn(campaign: ResolvedCampaign, saved: Frozen<CampaignState>): Working {
  const {
    story = [],
    theater = [],
    completed = [],
    reached = [],
    fl: _,
    ...rest
  } = structuredClone(saved) as CampaignState;
  const fresh = startCampaign(campaign, { seed: 1 });
  const added = <T extends { id: string }>(old: T[], all: T[] = []): T[] => {
    const ids = new Set(old.map(({ id }) => id));
    return all.filter(({ id }) => !ids.has(id));
  };
  const stories = added(story, fresh.story);
  const theaters = added(theater, fresh.theater);
  if (
    story.length + theater.length > 0 &&
    stories.length + theaters.length === campaign.story.length + campaign.dynamic.theaters.length
  ) {
    throw new CampaignError(
      `The saved state has no story or theater of ${show(campaign.name)}, so it belongs to another campaign. Use a new state file.`,
    );
  }
  return { ...rest, completed, reached, story: [...story, ...stories], theater: [...theater, ...theaters] };
}

/** A side's units in a theater, as pairs of name and count in alphabetical order. */
export function unitsOf({ units }: Frozen<TheaterState>, side: string): [string, number][] {
  const prefix = `${side}/`;
  return Object.entries(units)
    .flatMap(([key, count]): [string, number][] => (key.startsWith(prefix) ? [[key.slice(prefix.length), count]] : []))
    .sort(byName);
}

function isDue({ armed, completed, baseline, trigger }: StoryState, { sorties, reached }: Working): boolean {
  const wait = trigger === '' ? {} : readTrigger(trigger);
  if (!armed || completed || !wait) return false;
  return wait.frontline_reaches === undefined
    ? sorties - baseline >= (wait.after_sorties ?? 0)
    : reached.includes(wait.frontline_reaches);
}

function drawSortie(campaign: ResolvedCampaign, state: Working): Assignment | undefined {
  for (const { id, templates } of campaign.dynamic.enabled ? campaign.dynamic.theaters : []) {
    const theater = state.theater.find((other) => other.id === id);
    const enemies = theater?.unlocked ? unitsOf(theater, enemyOf(campaign)) : undefined;
    const eligible = enemies ? templates.filter(({ requires }) => satisfies(requires, enemies)) : [];
    if (eligible.length === 0) continue;
    const drawn = draw(BigInt(state.rng));
    state.rng = String(drawn.state);
    let ticket = drawn.value % eligible.reduce((sum, { weight }) => sum + weight, 0);
    for (const { role, file, weight } of eligible) {
      ticket -= weight;
      if (ticket >= 0) continue;
      const number = ++state.dynamic_counter;
      return { kind: 'sortie', id: `${SORTIE_PREFIX}${id}:${role}#${number}`, file, theater: id, role, number };
    }
  }
  return undefined;
}

/**
 * Picks the next mission. `mission` is `undefined` when nothing is left to fly. Calling it again before an outcome is
 * recorded gives the same mission. `reached` lists the tags that the host has reported, for `frontline_reaches`.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { nextMission, parse, resolve, startCampaign } from '@fl/campaign';
 *
 * const war = resolve(parse(readFileSync('test-corpus/fighters-legacy/missions/coast_war.yaml')));
 * const { mission } = nextMission(war, startCampaign(war));
 * console.log(mission?.kind, mission?.id);
 * // → story first_patrol
 * ```
 */
export function nextMission(
  campaign: ResolvedCampaign,
  saved: Frozen<CampaignState>,
  { reached = [] }: { reached?: readonly string[] | undefined } = {},
): { state: CampaignState; mission: Assignment | undefined } {
  const { pending, ...state } = workOn(campaign, saved);
  state.reached = [...new Set([...state.reached, ...reached])];
  if (
    pending?.startsWith(SORTIE_PREFIX) &&
    state.dynamic_counter > 0 &&
    !campaign.story.some(({ id }) => id === pending)
  ) {
    state.rng = String(undraw(BigInt(state.rng)));
    state.dynamic_counter--;
  }
  const due = new Set(state.story.filter((story) => isDue(story, state)).map(({ id }) => id));
  const story = campaign.story.find(({ id }) => due.has(id));
  const mission: Assignment | undefined = story
    ? { kind: 'story', id: story.id, file: story.file }
    : drawSortie(campaign, state);
  return { state: mission ? withPending(state, mission.id) : state, mission };
}

/** Won, or lost and not to be flown again. Saves of the first release mark a lost story only by disarming it. */
function isFinished({ armed, completed, trigger }: StoryState): boolean {
  return completed || (!armed && trigger !== '');
}

function endStory(
  state: Working,
  { id, theater, on_complete = {}, on_fail = {} }: ResolvedStory,
  isWon: boolean,
): void {
  const change = <T extends { id: string }>(items: T[], name: string | undefined, changes: Partial<T>): void => {
    Object.assign(items.find((item) => item.id === name) ?? {}, changes);
  };
  const arm = (name: string | undefined, wait: Wait): void => {
    const waits = wait.after_sorties !== undefined || wait.frontline_reaches !== undefined;
    const trigger = waits ? formatTrigger(wait) : 'campaign_start';
    const unfinished = state.story.filter((story) => !isFinished(story));
    change(unfinished, name, { armed: true, baseline: state.sorties, trigger });
  };
  const { set_frontline: frontline, next } = isWon ? on_complete : on_fail;
  if (!isWon && !frontline && !next && !on_fail.unlock_dynamic) return;

  change(state.story, id, { armed: false, completed: true });
  if (frontline) change(state.theater, theater, { frontline });
  if (isWon) {
    if (!state.completed.includes(id)) state.completed.push(id);
    change(state.theater, on_complete.unlock, { unlocked: true });
    if (next) arm(next.id, next);
  } else if (next && !frontline) arm(next.id, {});
}

function endSortie(state: Working, theater: TheaterState, enemy: string, isWon: boolean): void {
  state.sorties++;
  const [unit, count = 0] = unitsOf(theater, enemy).find(([, left]) => left > 0) ?? [];
  if (isWon && unit !== undefined) theater.units[`${enemy}/${unit}`] = count - 1;
}

/**
 * Records the outcome of the pending mission, and returns the new state. Throws a `CampaignError` if none is pending.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { nextMission, parse, recordOutcome, resolve, startCampaign } from '@fl/campaign';
 *
 * const war = resolve(parse(readFileSync('test-corpus/fighters-legacy/missions/coast_war.yaml')));
 * const { state } = nextMission(war, startCampaign(war));
 * console.log(recordOutcome(war, state, 'success').completed?.join());
 * // → first_patrol
 * ```
 */
export function recordOutcome(
  campaign: ResolvedCampaign,
  saved: Frozen<CampaignState>,
  outcome: Outcome,
): CampaignState {
  const { pending, ...state } = workOn(campaign, saved);
  if (!pending) throw new CampaignError('No mission is waiting for an outcome. Ask for the next mission first.');
  if (outcome === 'abandon') return withPending(state, pending);
  const story = campaign.story.find(({ id }) => id === pending);
  // An id may contain colons, so the longest matching theater id is the right one.
  const [theater] = state.theater
    .filter(({ id }) => pending.startsWith(`${SORTIE_PREFIX}${id}:`))
    .sort((a, b) => b.id.length - a.id.length);
  if (story) endStory(state, story, outcome === 'success');
  else if (theater) endSortie(state, theater, enemyOf(campaign), outcome === 'success');
  else
    throw new CampaignError(
      `The campaign no longer has the pending mission ${show(pending)}. Ask for the next mission again.`,
    );
  return state;
}

/** The stories that are armed and not yet finished. */
export function waitingStories(state: Frozen<CampaignState>): NonNullable<Frozen<CampaignState>['story']> {
  return state.story?.filter(({ armed, completed }) => armed && !completed) ?? [];
}

import type { Diagnostic, Project } from '@fl/core';
import { fileDiagnostic } from '@fl/core/format';
import type { ResolvedCampaign } from '../campaign/resolve';
import type { CampaignState } from '../save/schema';
import { draw } from './random';
import { type FillOptions, missionFor } from './sortie';
import {
  type Assignment,
  CampaignError,
  nextMission,
  recordOutcome,
  startCampaign,
  waitingStories,
} from './transitions';

/** Options of `simulate`. */
export interface SimulationOptions extends FillOptions {
  /** How many times to play: with the seeds 1, 2 and so on. 100 by default. */
  seeds?: number | undefined;
  /** After how many generated sorties a play stops. 20 by default. */
  sorties?: number | undefined;
  /** The chance of winning each mission, from 0 to 1. 0.75 by default. */
  winRate?: number | undefined;
  /** The tags that the host reports, from the start. */
  reached?: readonly string[] | undefined;
}

/**
 * The results of playing a campaign many times. Each finding has the first seed that showed it, and the number of plays
 * that did.
 */
export interface Simulation {
  plays: number;
  /** The total number of generated sorties. */
  sorties: number;
  /** How often each role was drawn. */
  roles: Record<string, number>;
  /** In how many plays each story came up. */
  stories: Record<string, number>;
  neverReached: string[];
  /**
   * Plays that ran out of missions without winning a final story. `waiting` lists the stories that were still armed.
   */
  deadEnds: { after: string; waiting: string[]; seed: number; plays: number }[];
  /** Stories and sorties that the game could not fly as written. */
  invalid: { mission: string; error: Diagnostic; seed: number; plays: number }[];
}

/** Stops a play that keeps losing the same story, or that loops between stories. */
const MOST_TRIES_PER_STORY = 50;

/** Counts the plays in which each finding came up. */
class Tally<T> {
  readonly #findings = new Map<string, { finding: T; seed: number; plays: number; lastSeed: number }>();

  add(key: string, finding: T, seed: number): void {
    const known = this.#findings.get(key);
    if (!known) this.#findings.set(key, { finding, seed, plays: 1, lastSeed: seed });
    else if (known.lastSeed !== seed) Object.assign(known, { plays: known.plays + 1, lastSeed: seed });
  }

  list(): (T & { seed: number; plays: number })[] {
    return [...this.#findings.values()].map(({ finding, seed, plays }) => ({ ...finding, seed, plays }));
  }
}

/** Finds a mission's errors, including unresolved references. Plays repeat missions, so the results are cached. */
function checkerOf(project: Project, campaign: ResolvedCampaign, options: FillOptions) {
  const known = new Map<string, readonly Diagnostic[]>();
  const check = (mission: Assignment, state: CampaignState): readonly Diagnostic[] => {
    try {
      const { source, errors } = missionFor(project.view, campaign, { mission, state }, options);
      return [
        ...errors,
        ...project.diagnostics.filter(({ file, severity }) => file === source.path && severity === 'error'),
      ];
    } catch (error) {
      if (!(error instanceof CampaignError)) throw error;
      return [fileDiagnostic(mission.file, { code: 'file/unreadable', severity: 'error', message: error.message })];
    }
  };
  return (mission: Assignment, state: CampaignState): readonly Diagnostic[] => {
    const key = JSON.stringify([mission, mission.kind === 'sortie' && state.theater]);
    if (!known.has(key)) known.set(key, check(mission, state));
    return known.get(key) ?? [];
  };
}

/**
 * Plays a campaign many times, with random wins and losses. The same options always give the same result.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, resolve, simulate } from '@fl/campaign';
 * import { loadProject } from '@fl/content-pack';
 * import { folderTree } from '@fl/core/node';
 *
 * const pack = await loadProject(folderTree('test-corpus/fighters-legacy'));
 * const war = resolve(parse(readFileSync('test-corpus/fighters-legacy/missions/coast_war.yaml')));
 * const { plays, invalid } = simulate(pack, war, { seeds: 3, sorties: 4 });
 * console.log(plays, invalid.length);
 * // → 3 0
 * ```
 */
export function simulate(project: Project, campaign: ResolvedCampaign, options: SimulationOptions = {}): Simulation {
  const { seeds = 100, sorties: length = 20, winRate = 0.75, reached } = options;
  const errorsOf = checkerOf(project, campaign, options);
  const roles = new Map(campaign.dynamic.theaters.flatMap(({ templates }) => templates.map(({ role }) => [role, 0])));
  const stories = new Tally<{ id: string }>();
  const deadEnds = new Tally<{ after: string; waiting: string[] }>();
  const invalid = new Tally<{ mission: string; error: Diagnostic }>();

  for (let seed = 1; seed <= seeds; seed++) {
    let state = startCampaign(campaign, { seed });
    // Outcomes use a separate random stream, so that a seed gives the same sorties here as anywhere else.
    let outcomeState = BigInt(seed) << 32n;
    let last = { after: 'the start', isFinale: false };
    for (let step = 0; step <= length + MOST_TRIES_PER_STORY * campaign.story.length; step++) {
      const { mission, state: before } = nextMission(campaign, state, { reached });
      if (!mission) {
        const waiting = waitingStories(before).map(({ id }) => id);
        if (!last.isFinale || waiting.length > 0)
          deadEnds.add(`${last.after} ${waiting}`, { after: last.after, waiting }, seed);
        break;
      }
      if (mission.kind === 'story') stories.add(mission.id, mission, seed);
      else if (mission.number > length) break;
      else roles.set(mission.role, (roles.get(mission.role) ?? 0) + 1);
      for (const error of errorsOf(mission, before))
        invalid.add(`${error.file} ${error.start} ${error.code}`, { mission: mission.id, error }, seed);

      const roll = draw(outcomeState);
      outcomeState = roll.state;
      const isWon = roll.value < winRate * 2 ** 32;
      state = recordOutcome(campaign, before, isWon ? 'success' : 'failure');
      const name = mission.kind === 'story' ? mission.id : `a sortie in ${mission.theater}`;
      last = { after: `${isWon ? 'winning' : 'losing'} ${name}`, isFinale: isWon && mission.kind === 'story' };
    }
  }

  const flown = new Map(stories.list().map(({ id, plays }) => [id, plays]));
  return {
    plays: seeds,
    sorties: [...roles.values()].reduce((sum, count) => sum + count, 0),
    roles: Object.fromEntries(roles),
    stories: Object.fromEntries(campaign.story.map(({ id }) => [id, flown.get(id) ?? 0])),
    neverReached: campaign.story.flatMap(({ id }) => (flown.has(id) ? [] : id)),
    deadEnds: deadEnds.list(),
    invalid: invalid.list(),
  };
}

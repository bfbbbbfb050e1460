import type { Diagnostic, Document, Frozen, ProjectView, Value } from '@fl/core';
import { diagnose, entriesOf, type Reporter, show, subjectOf } from '@fl/core/format';
import { type Mission, mission } from '@fl/mission';
import { enemyOf, type ResolvedCampaign, type ResolvedTheater } from '../campaign/resolve';
import { isPath } from '../campaign/schema';
import type { CampaignState, TheaterState } from '../save/schema';
import { template } from '../template/format';
import { checkInstance, type Instance, instantiate, valuesWithPlaceholders } from '../template/instance';
import { placeholderNames, substitute } from '../template/placeholders';
import type { Fill, Template } from '../template/schema';
import { FILL_NAMES, fillsFor } from './fills';
import { findFile, groundOf, readAs } from './pack';
import { type Assignment, CampaignError, unitsOf } from './transitions';

/** Options of `missionFor`. */
export interface FillOptions {
  /** `game` (the default) ignores the options in a template's header, as the game does. `declared` applies them. */
  fills?: 'game' | 'declared' | undefined;
}

/** A mission to fly. */
export interface PreparedMission {
  /** A story's own file, or a new one that keeps its template's comments. */
  mission: Document<Mission>;
  /** The story's file, or the template. */
  source: Document;
  /** The errors that prevent the mission from being flown, located in `source`. Empty if there are none. */
  errors: readonly Diagnostic[];
}

/** One moment of the war in one theater. */
export interface Moment {
  campaign: ResolvedCampaign;
  theater: ResolvedTheater;
  state: Frozen<TheaterState>;
  number: number;
}

function declaredFills(document: Document<Template>): Record<string, Fill> {
  const items = subjectOf(document).value.template?.fills ?? [];
  return Object.fromEntries(items.flatMap((item) => entriesOf(item ?? {}))) as Record<string, Fill>;
}

/** Fills a template for one moment. `groundProblem` says why the frontline or the bounds are not available. */
export function generate(
  view: ProjectView,
  document: Document<Template>,
  { campaign, theater, state, number }: Moment,
  options: FillOptions = {},
): Instance & { groundProblem: string | undefined } {
  const ground = groundOf(view, theater, state.frontline);
  const total = (side: string): number => unitsOf(state, side).reduce((sum, [, count]) => sum + count, 0);
  const fills = fillsFor(
    {
      theater: theater.id,
      number,
      side: campaign.sides.indexOf(campaign.pilot.side),
      forces: { enemy: total(enemyOf(campaign)), friendly: total(campaign.pilot.side) },
      ground: typeof ground === 'string' ? undefined : ground,
    },
    options.fills === 'declared' ? declaredFills(document) : {},
  );
  return { ...instantiate(document, fills), groundProblem: typeof ground === 'string' ? ground : undefined };
}

/** Reports the first place that a sortie needs and its frontline does not offer. */
export function checkPlaces(
  { template: document, fills, groundProblem }: ReturnType<typeof generate>,
  frontline: string,
  report: Reporter<string>,
): boolean {
  for (const [path, written] of valuesWithPlaceholders(document.value as Value)) {
    const name = placeholderNames(substitute(written, fills)).find((placeholder) => FILL_NAMES.includes(placeholder));
    if (name === undefined) continue;
    const cause =
      groundProblem ??
      `${show(frontline)} has no ${name.startsWith('ingress') ? 'friendly' : 'enemy or contested'} ground`;
    report.error('template/no-place', path, `The game cannot fill ${name}, because ${cause}.`, {
      hint: 'Give the theater a frontline with ground for both sides, for as long as it is unlocked.',
    });
    return true;
  }
  return false;
}

function errorsOf(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return [...new Map(errors.map((error) => [`${error.code} ${error.start}`, error])).values()];
}

/** Gets the mission file for a result of `nextMission`. Throws a `CampaignError` if the file is not in the pack. */
export function missionFor(
  view: ProjectView,
  campaign: ResolvedCampaign,
  { mission: assignment, state }: { mission: Assignment; state: Frozen<CampaignState> },
  options: FillOptions = {},
): PreparedMission {
  const { id, file } = assignment;
  const path = findFile(view, file, assignment.kind === 'sortie' || isPath(file) ? 'file' : 'mission');
  const missingFileError = () =>
    new CampaignError(
      `The file ${show(file)} for ${show(id)} does not exist. Write paths in a campaign relative to the top of its pack.`,
    );
  if (assignment.kind === 'story') {
    const document = readAs(mission, view, path);
    if (!document) throw missingFileError();
    return { mission: document, source: document, errors: errorsOf(document.diagnostics) };
  }

  const source = readAs(template, view, path);
  const theater = campaign.dynamic.theaters.find((other) => other.id === assignment.theater);
  const theaterState = state.theater?.find((other) => other.id === assignment.theater);
  if (!source) throw missingFileError();
  if (!theater || !theaterState)
    throw new CampaignError(`The campaign or its state has no theater ${show(assignment.theater)}.`);
  const instance = generate(
    view,
    source,
    { campaign, theater, state: theaterState, number: assignment.number },
    options,
  );
  const found = errorsOf(
    diagnose<Template, string>(source, (report) => {
      if (!checkPlaces(instance, theaterState.frontline, report as Reporter<string>))
        checkInstance(instance, report as Reporter<string>);
    }),
  );
  // The template's own errors count only if they break the sortie. An error in its header does not.
  const isBroken = !instance.mission.ok || !valuesWithPlaceholders(instance.mission.value as Value).next().done;
  const errors = errorsOf([...(isBroken ? source.diagnostics : []), ...found]);
  return {
    mission: instance.mission,
    source,
    errors: errors.length === 0 ? errorsOf(instance.mission.diagnostics) : errors,
  };
}

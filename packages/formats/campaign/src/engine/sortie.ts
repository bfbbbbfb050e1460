import type { Diagnostic, Document, Frozen, ProjectView, Value } from '@fl/core';
import { diagnose, entriesOf, type Reporter, show, subjectOf } from '@fl/core/format';
import { type Mission, mission } from '@fl/mission';
import { enemyOf, type ResolvedCampaign, type ResolvedTheater } from '../campaign/resolve';
import { isPath } from '../campaign/schema';
import type { CampaignState, TheaterState } from '../save/schema';
import { template } from '../template/format';
import { holeNames, substitute } from '../template/holes';
import { checkInstance, type Instance, instantiate, valuesWithHoles } from '../template/instance';
import type { Fill, Template } from '../template/schema';
import { FILL_NAMES, fillsFor } from './fills';
import { findFile, groundOf, readAs } from './pack';
import { type Assignment, CampaignError, unitsOf } from './transitions';

/** Options of `missionFor`. */
export interface FillOptions {
  /** `game`, the default, ignores the options in a template's header, as the game does. `declared` honours them. */
  fills?: 'game' | 'declared' | undefined;
}

/** A mission to fly. */
export interface PreparedMission {
  /** A story's own file, or a new one that keeps its template's comments. */
  mission: Document<Mission>;
  /** The story's file, or the template. */
  source: Document;
  /** Why it cannot be flown, at the places in `source` to mend. Empty when it can. */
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

/** Fills a template for one moment. `lack` says why a place could not be filled, where that is not the raster's pixels. */
export function generate(
  view: ProjectView,
  document: Document<Template>,
  { campaign, theater, state, number }: Moment,
  options: FillOptions = {},
): Instance & { lack: string | undefined } {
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
  return { ...instantiate(document, fills), lack: typeof ground === 'string' ? ground : undefined };
}

/** Reports the first place that a sortie needs and its frontline does not offer. */
export function checkPlaces(
  { template: document, fills, lack }: ReturnType<typeof generate>,
  frontline: string,
  report: Reporter<string>,
): boolean {
  for (const [path, written] of valuesWithHoles(document.value as Value)) {
    const name = holeNames(substitute(written, fills)).find((hole) => FILL_NAMES.includes(hole));
    if (name === undefined) continue;
    const cause =
      lack ?? `${show(frontline)} has no ${name.startsWith('ingress') ? 'friendly' : 'enemy or contested'} ground`;
    report.error('template/no-place', path, `Nothing can fill ${name}, because ${cause}.`, {
      hint: 'Sorties need a frontline with ground on both sides for as long as the theater is unlocked.',
    });
    return true;
  }
  return false;
}

function errorsOf(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return [...new Map(errors.map((error) => [`${error.code} ${error.start}`, error])).values()];
}

/** The mission file for what `nextMission` gave out, with the state that it gave. Throws a `CampaignError` if the pack lacks the file. */
export function missionFor(
  view: ProjectView,
  campaign: ResolvedCampaign,
  { mission: assignment, state }: { mission: Assignment; state: Frozen<CampaignState> },
  options: FillOptions = {},
): PreparedMission {
  const { id, file } = assignment;
  const path = findFile(view, file, assignment.kind === 'sortie' || isPath(file) ? 'file' : 'mission');
  const lacking = () =>
    new CampaignError(
      `The pack has no ${show(file)} for ${show(id)}. Paths in a campaign start at the top of its pack.`,
    );
  if (assignment.kind === 'story') {
    const document = readAs(mission, view, path);
    if (!document) throw lacking();
    return { mission: document, source: document, errors: errorsOf(document.diagnostics) };
  }

  const source = readAs(template, view, path);
  const theater = campaign.dynamic.theaters.find((other) => other.id === assignment.theater);
  const theaterState = state.theater?.find((other) => other.id === assignment.theater);
  if (!source) throw lacking();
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
  // The template's own errors count only if they spoil the sortie: one in its header does not.
  const isSpoilt = !instance.mission.ok || !valuesWithHoles(instance.mission.value as Value).next().done;
  const errors = errorsOf([...(isSpoilt ? source.diagnostics : []), ...found]);
  return {
    mission: instance.mission,
    source,
    errors: errors.length === 0 ? errorsOf(instance.mission.diagnostics) : errors,
  };
}

import type { Diagnostic, Document, ProjectView } from '@fl/core';
import { diagnose, type Reporter } from '@fl/core/format';
import { addToGroup } from '@fl/core/internal';
import { campaign as campaignFormat } from '../campaign/format';
import type { ResolvedCampaign, ResolvedTheater } from '../campaign/resolve';
import { template } from '../template/format';
import { checkInstance } from '../template/instance';
import type { Template } from '../template/schema';
import { findFile } from './pack';
import { checkPlaces, generate, type Moment } from './sortie';
import { startCampaign } from './transitions';

/** A flight has one of three sizes in turn. */
const SORTIE_NUMBERS = [1, 2, 3];

/**
 * The frontlines that a theater can have at its first sortie: the initial one, or one set by the story that unlocks it.
 */
function firstFrontlines({ story }: ResolvedCampaign, { id, initial_frontline = '' }: ResolvedTheater): string[] {
  const setting = story.filter(({ theater }) => theater === id);
  const unlocking = setting.filter(({ on_complete }) => on_complete?.unlock === id);
  const later = [...unlocking, ...setting].flatMap(({ on_complete }) => on_complete?.set_frontline ?? []);
  return unlocking.some(({ on_complete }) => on_complete?.set_frontline)
    ? [...later, initial_frontline]
    : [initial_frontline, ...later];
}

/** For each template's path, the theaters that use it, in their state at the start of the campaign. */
function usesOfTemplates(view: ProjectView): Map<string | undefined, Omit<Moment, 'number'>[]> {
  const uses = new Map<string | undefined, Omit<Moment, 'number'>[]>();
  for (const document of view.documentsOf(campaignFormat).filter(({ ok }) => ok)) {
    const campaign = campaignFormat.resolve(document);
    for (const [index, state] of startCampaign(campaign).theater?.entries() ?? []) {
      const theater = campaign.dynamic.theaters[index] as ResolvedTheater;
      for (const path of new Set(theater.templates.map(({ file }) => findFile(view, file)))) {
        addToGroup(uses, path, { campaign, theater, state });
      }
    }
  }
  return uses;
}

function checkUse(
  view: ProjectView,
  document: Document<Template>,
  use: Omit<Moment, 'number'>,
  report: Reporter<string>,
): void {
  const at = (frontline: string, number: number) =>
    generate(view, document, { ...use, state: { ...use.state, frontline }, number });
  const frontlines = firstFrontlines(use.campaign, use.theater);
  const [first = ''] = frontlines;
  const usable = frontlines.find((frontline) => {
    const { fills } = at(frontline, 1);
    return fills.has('target_area.pos') && fills.has('ingress.pos');
  });
  if (usable === undefined) {
    const instance = at(first, 1);
    // A raster or manifest that is missing or broken has its own diagnostic.
    const isReported = instance.groundProblem !== undefined && first !== '';
    if (!isReported && checkPlaces(instance, first, report)) return;
  }
  const numbers = document.text.includes('player_flight.size') ? SORTIE_NUMBERS : [1];
  for (const number of numbers) checkInstance(at(usable ?? first, number), report);
}

/**
 * Generates and checks sorties from a template, for every theater in the pack that uses it. Returns the problems that
 * the template does not already report itself, located in the template. Returns nothing for other documents.
 */
export function checkFilledTemplate(document: Document, view: ProjectView): Diagnostic[] {
  if (document.format.id !== template.id) return [];
  const found = diagnose<unknown, string>(document, (report) => {
    for (const use of view.memo(usesOfTemplates).get(document.path) ?? [])
      checkUse(view, document as Document<Template>, use, report);
  });
  const keyOf = ({ code, start }: Diagnostic): string => `${code} ${start}`;
  const seen = new Set(document.diagnostics.map(keyOf));
  return found.filter((diagnostic) => {
    const key = keyOf(diagnostic);
    if (seen.has(key)) return false;
    seen.add(key);
    return true;
  });
}

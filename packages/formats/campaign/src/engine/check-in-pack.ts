import type { Diagnostic, Document, ProjectView } from '@fl/core';
import { diagnose, type Reporter } from '@fl/core/format';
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

/** The frontlines that a theater's first sortie can meet: the initial one, or those that unlocking it leaves. */
function firstFrontlines({ story }: ResolvedCampaign, { id, initial_frontline = '' }: ResolvedTheater): string[] {
  const setting = story.filter(({ theater }) => theater === id);
  const unlocking = setting.filter(({ on_complete }) => on_complete?.unlock === id);
  const later = [...unlocking, ...setting].flatMap(({ on_complete }) => on_complete?.set_frontline ?? []);
  return unlocking.some(({ on_complete }) => on_complete?.set_frontline)
    ? [...later, initial_frontline]
    : [initial_frontline, ...later];
}

/** For each template's path, the theaters that draw from it, as they are at the start. */
function usesOfTemplates(view: ProjectView): Map<string | undefined, Omit<Moment, 'number'>[]> {
  const uses = new Map<string | undefined, Omit<Moment, 'number'>[]>();
  for (const document of view.documentsOf(campaignFormat).filter(({ ok }) => ok)) {
    const campaign = campaignFormat.resolve(document);
    for (const [index, state] of startCampaign(campaign).theater?.entries() ?? []) {
      const theater = campaign.dynamic.theaters[index] as ResolvedTheater;
      for (const path of new Set(theater.templates.map(({ file }) => findFile(view, file)))) {
        if (!uses.get(path)?.push({ campaign, theater, state })) uses.set(path, [{ campaign, theater, state }]);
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
    const isReported = instance.lack !== undefined && first !== '';
    if (!isReported && checkPlaces(instance, first, report)) return;
  }
  const numbers = document.text.includes('player_flight.size') ? SORTIE_NUMBERS : [1];
  for (const number of numbers) checkInstance(at(usable ?? first, number), report);
}

/**
 * Generates sorties from a template for every theater of the pack that draws from it, and checks them. Gives what the
 * template does not already say of itself, placed in the template; and nothing for any other kind of document.
 */
export function checkFilledTemplate(document: Document, view: ProjectView): Diagnostic[] {
  if (document.format.id !== template.id) return [];
  const found = diagnose<unknown, string>(document, (report) => {
    for (const use of view.memo(usesOfTemplates).get(document.path) ?? [])
      checkUse(view, document as Document<Template>, use, report);
  });
  const keyOf = ({ code, start }: Diagnostic): string => `${code} ${start}`;
  const seen = new Set(document.diagnostics.map(keyOf));
  return found.filter((diagnostic) => !seen.has(keyOf(diagnostic)) && seen.add(keyOf(diagnostic)));
}

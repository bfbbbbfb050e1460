// What is well formed in a tech file, but cannot be what its author meant.
import { foldCase, nearest, type Reporter, type Subject, show } from '@fl/core/format';
import type { Code } from '../codes';
import { checkCosts } from '../numbers';
import { findDeadlocks } from '../research/dead-ends';
import { graphOf, techAt } from '../research/graph';
import type { TechFile } from './schema';

type Report = Reporter<Code, TechFile>;

/** The families that the game's own tree has. A mod may add others. */
const FAMILIES = ['BAL', 'BIO', 'CCC', 'DRN', 'DRV', 'IND', 'NRG', 'SLD', 'TRP', 'WAR', 'XNC'];

function checkDeadlocks({ document, value }: Subject<TechFile>, report: Report): void {
  const graph = graphOf(document);
  for (const [id, rank] of findDeadlocks(graph, value)) {
    const { name, block } = techAt(graph, id);
    const token = value.tech?.[block]?.requires?.[rank] ?? '';
    const problem =
      foldCase(token) === foldCase(name) ? 'itself' : `${show(token)}, which only becomes available after it`;
    const message = `${show(name)} requires ${problem}, so it can never be researched.`;
    report.warning('sots/circular-requirement', ['tech', block, 'requires', rank], message, {
      hint: 'Remove the requirement, or add another way to reach the required tech.',
    });
  }
}

/** A family that other techs share, or that starts a tech's name, is one of the mod's own. */
function checkFamilies({ value: { tech: techs = [] } }: Subject<TechFile>, report: Report): void {
  const uses = new Map<string, number>();
  for (const tech of techs) {
    const { family = '', name = '' } = tech ?? {};
    for (const word of [family, name.split('_', 1).join()].map(foldCase)) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  for (const [index, { family } = {}] of techs.entries()) {
    if (!family || uses.get(foldCase(family)) !== 1 || FAMILIES.includes(family.toUpperCase())) continue;
    const suggestion = nearest(family, FAMILIES);
    if (suggestion === undefined) continue;
    const message = `The family ${show(family)} looks like a typo: no other tech has it.`;
    report.warning('sots/unknown-family', ['tech', index, 'family'], message, { suggestion });
  }
}

function checkBenefits({ value }: Subject<TechFile>, report: Report): void {
  for (const [index, tech] of value.tech?.entries() ?? []) {
    for (const direction of ['inc', 'dec'] as const) {
      const list = ['tech', index, 'strategy', direction];
      const ranks = new Map<string, number>();
      for (const [rank, benefit] of tech?.strategy?.[direction]?.entries() ?? []) {
        if (benefit === undefined) continue;
        const first = ranks.get(foldCase(benefit));
        if (first === undefined) ranks.set(foldCase(benefit), rank);
        else {
          report.warning(
            'sots/repeated-benefit',
            [...list, rank],
            `The tech lists ${show(benefit)} twice. One of the two was probably meant to be a different benefit.`,
            {
              hint: 'Delete this line, or change it to the intended benefit.',
              related: [{ where: [...list, first], message: 'Also listed here.' }],
            },
          );
        }
      }
    }
  }
}

export function checkMeaning(subject: Subject<TechFile>, report: Report): void {
  checkDeadlocks(subject, report);
  checkFamilies(subject, report);
  checkBenefits(subject, report);
  for (const [index, tech] of subject.value.tech?.entries() ?? []) {
    checkCosts(tech, ['tech', index], ['option_cost'], report);
    for (const [rank, edge] of tech?.allows?.entries() ?? [])
      checkCosts(edge, ['tech', index, 'allows', rank], ['rp'], report);
  }
}

import { campaign, template } from '@fl/campaign';
import type { Format } from '@fl/core';
import { foldCase, show } from '@fl/core/format';
import { theaterPath } from '@fl/fighters-common/internal';
import { mission } from '@fl/mission';
import { rankTable } from '@fl/pack-config';
import { assetDocument } from '../lookup';
import { checkOf } from './check';

/** By the top-level key under which a campaign names the file. */
const EXPECTED = new Map<unknown, readonly Format[]>([
  ['story', [mission]],
  // A template without a header is a plain mission, which the generator uses unchanged.
  ['dynamic', [template, mission]],
  ['pilot', [rankTable]],
]);

/** Checks that each file that a campaign refers to is of the right kind. */
export const checkCampaignFiles = checkOf(campaign, ({ document }, view, report) => {
  for (const { role, kind, name, path } of campaign.symbols(document)) {
    const expected = EXPECTED.get(path[0]);
    const namesFile = role === 'reference' && ['file', 'rank_table'].includes(String(path.at(-1)));
    if (!namesFile || !expected || view.definitions(kind, name).length === 0) continue;
    const target =
      kind === 'mission' ? assetDocument(view, kind, name) : view.document(view.definitions(kind, name)[0]?.file ?? '');
    if (path[0] === 'dynamic' && target?.format === mission) {
      const message = `${name} has no template: header, so every sortie generated from it is the same mission.`;
      report.warning('pack/wrong-kind-of-file', path, message, {
        hint: 'Start that file with a "template:" line, and put role and fills under it.',
      });
    }
    // A file that is too broken to be recognised has its own diagnostic.
    const mayBeRight = target?.format.isText
      ? !target.ok || expected.includes(target.format)
      : /\.(ya?ml|toml)$/i.test(name) || kind === 'mission';
    if (mayBeRight) continue;
    const message = `${name} is not a ${expected[0]?.title}, so the campaign cannot use it here.`;
    report.error('pack/wrong-kind-of-file', path, message, {
      hint: target?.format.isText
        ? `Use a ${expected[0]?.title} instead. This file is a ${target.format.title}.`
        : `Use a ${expected[0]?.title} instead.`,
    });
  }
});

/** Checks that each theater that the pack defines is in the file where the game looks for it. */
export const checkCampaignTheaters = checkOf(campaign, ({ value }, view, report) => {
  for (const [index, { id } = {}] of value.dynamic?.theaters?.entries() ?? []) {
    const files = id ? view.definitions('theater', id).map(({ file }) => file) : [];
    const sought = theaterPath(id ?? '');
    // A file with capitals, or outside theaters/, has its own diagnostic.
    const file = files.find((path) => foldCase(path).startsWith('theaters/'));
    if (!file || view.find(sought) || files.some((path) => foldCase(path) === sought)) continue;
    const message = `The game looks for the theater ${show(id)} in ${sought}. That file does not exist, so the theater has no bounds.`;
    report.error('pack/missing-file', ['dynamic', 'theaters', index, 'id'], message, {
      hint: `Rename ${file} to ${sought}.`,
    });
  }
});

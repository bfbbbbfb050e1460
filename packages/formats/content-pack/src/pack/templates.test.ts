import { readFileSync } from 'node:fs';
import { campaign, missionFor, nextMission, recordOutcome, startCampaign } from '@fl/campaign';
import { folderTree } from '@fl/core/node';
import { expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { loadProject } from './game';

const PATH = 'templates/strike.yaml';
const project = await loadProject(folderTree(`${samples}/fighters-legacy`), { only: [PATH] });
const text = readFileSync(`${samples}/fighters-legacy/${PATH}`, 'utf8');

it.each([
  ['hour: 10', `hour: 2\${opfor.count}`, 'schema/out-of-range', 12],
  ['player: true', 'loadout: [demo:dart]', 'pack/store-not-allowed', 25],
  ['player: true', `loadout: \${ingress.name}`, 'template/no-fill', 25],
  ['demo:truck', 'demo:lorry', 'pack/missing-def', 28],
])('a template with %j as %j gives %s alone', (from, to, code, line) => {
  expect(
    project.with(
      PATH,
      text.replace(from, () => to),
    ).diagnostics,
  ).toMatchObject([{ code, line }]);
});

it.skipIf(!hasCorpus)('100 seeds of 20 sorties of the real campaign are all clean as files of its pack', async () => {
  const sortie = 'missions/sortie.yaml';
  const real = await loadProject(folderTree(`${corpus}/fighters-legacy/base-pack`), { only: [sortie] });
  const rules = campaign.resolve(real.view.document('missions/campaign_nttr.yaml'));
  // The same template in the same state of the war gives the same sortie, so each of those is made once.
  const moments = new Map();
  for (let seed = 1; seed <= 100; seed++) {
    for (let state = startCampaign(rules, { seed }); state.sorties < 20; ) {
      const given = nextMission(rules, state);
      moments.set(JSON.stringify([given.mission, given.state.theater]), given);
      state = recordOutcome(rules, given.state, 'success');
    }
  }
  const texts = new Set([...moments.values()].map((given) => missionFor(real.view, rules, given).mission.text));
  expect(texts.size).toBeGreaterThan(20);
  for (const generated of texts) {
    const { documents, diagnostics } = real.with(sortie, generated);
    expect([documents.get(sortie).format.id, diagnostics]).toEqual(['mission', []]);
  }
});

import { mission } from '@fl/mission/arbitraries';
import { drawn, type Generators, savedAs, validFiles, valuesOf } from '@fl/testing';
import { layoutsOf, writeYaml } from '@fl/yaml/arbitraries';
import fc from 'fast-check';
import { type Campaign, schema as campaignSchema } from './campaign/schema';
import { FILL_NAMES } from './engine/fills';
import { type CampaignState, schema as saveSchema } from './save/schema';
import { printSave } from './save/write';
import { type Template, schema as templateSchema } from './template/schema';
import { templateFrom, validCampaign, validSave, writeTemplate } from './valid';

const campaigns = valuesOf(campaignSchema.root);

/** Campaigns with the right keys, types and ranges, and files that hold them. */
export const campaign: Generators<Campaign> = {
  formatId: 'campaign',
  values: campaigns,
  layouts: layoutsOf(campaigns),
  valid: validFiles(validCampaign, writeYaml),
};

const words = fc.stringMatching(/^[a-z][a-z0-9_/: ]{0,8}$/);
const placeholders = fc.constantFrom(...FILL_NAMES).map((name) => `\${${name}}`);
const templates = valuesOf(templateSchema.root, { texts: fc.oneof(words, placeholders) });

/** Templates with placeholders in some of their strings, and files that hold them. */
export const template: Generators<Template> = {
  formatId: 'template',
  values: templates,
  layouts: layoutsOf(templates),
  valid: validFiles(
    mission.valid.chain(({ value }) => drawn((draw) => templateFrom(draw, value))),
    writeTemplate,
  ),
};

const saves = valuesOf(saveSchema.root, { texts: words, keys: words }).map(({ story, theater, ...rest }) => ({
  ...rest,
  ...(story?.length ? { story } : {}),
  ...(theater?.length ? { theater } : {}),
}));
const shuffled = saves.chain((save) => {
  const lines = ['\n', ...printSave(save).split(/(?<=\n)/)];
  return fc.shuffledSubarray(lines, { minLength: lines.length });
});

/** Saved campaigns, and files that hold them with their lines in any order. */
export const campaignSave: Generators<CampaignState> = {
  formatId: 'campaign-save',
  values: saves,
  layouts: savedAs(shuffled.map((lines) => lines.join(''))),
  valid: validFiles(validSave, (state, { pick }) => printSave(state).replaceAll('\n', pick(['\n', '\r\n', '\n\n']))),
};

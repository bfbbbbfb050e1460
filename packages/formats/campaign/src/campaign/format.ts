import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import { yamlSyntax } from '@fl/yaml';
import { CAMPAIGN_MARK, TEMPLATE_MARK } from '../detect';
import { type FilledCampaign, resolveCampaign } from './resolve';
import { check } from './rules';
import { type Campaign, schema } from './schema';
import { theaterSlotAt } from './slots';
import { symbols } from './symbols';

/** A Fighters Legacy campaign: a YAML file with `dynamic` or `story`, usually in `missions/`. */
export const campaign: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts', Campaign, FilledCampaign> =
  defineFormat({
    id: 'campaign',
    title: 'Fighters Legacy campaign',
    extensions: ['.yaml', '.yml'],
    syntax: yamlSyntax(schema, { inlineKeys: ['frontline_grid', 'trigger', 'next'] }),
    schema,
    idKeys: ['id', 'file'],
    detect: ({ text }) =>
      CAMPAIGN_MARK.test(text) && !TEMPLATE_MARK.test(text) ? Confidence.content : Confidence.none,
    check,
    symbols,
    slotAt: theaterSlotAt,
    resolve: (subject) => resolveCampaign(subject) as FilledCampaign,
    counts: ({ value: { dynamic, story } }) => ({
      theaters: dynamic?.theaters?.length ?? 0,
      templates: dynamic?.theaters?.reduce((sum, theater) => sum + (theater?.templates?.length ?? 0), 0) ?? 0,
      stories: story?.length ?? 0,
    }),
  });

import type { Candidate } from '@fl/core';
import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import { mission } from '@fl/mission';
import { CAMPAIGN_MARK, TEMPLATE_MARK } from '../detect';
import { hasPlaceholder, placeholdersOf } from './placeholders';
import { check, symbols } from './rules';
import { schema, type Template } from './schema';
import { syntax } from './syntax';

function detect(file: Candidate): number {
  if (TEMPLATE_MARK.test(file.text)) return Confidence.content;
  if (file.folder !== 'templates' || CAMPAIGN_MARK.test(file.text)) return Confidence.none;
  // A file without a header is still a template if it has placeholders.
  return hasPlaceholder(file.text) && mission.detect(file) > Confidence.none ? Confidence.certain : Confidence.none;
}

/** A Fighters Legacy mission template: a mission with a `template:` header and `${…}` placeholders. */
export const template: FormatWith<'stringify' | 'symbols' | 'counts', Template> = defineFormat({
  id: 'template',
  title: 'Fighters Legacy mission template',
  extensions: ['.yaml', '.yml'],
  syntax,
  schema,
  idKeys: mission.idKeys,
  detect,
  check,
  symbols,
  counts: ({ document: { text }, value: { template: header, objects, triggers } }) => ({
    fills: header?.fills?.length ?? 0,
    holes: placeholdersOf(text).length,
    objects: Array.isArray(objects) ? objects.length : 0,
    triggers: Array.isArray(triggers) ? triggers.length : 0,
  }),
});

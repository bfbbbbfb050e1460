import type { ValueRecord } from '@fl/core';
import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import { tomlSyntax } from './syntax';

/** Any TOML 1.0 file, with no schema. */
export const toml: FormatWith<'stringify', ValueRecord> = defineFormat({
  id: 'toml',
  title: 'TOML file',
  extensions: ['.toml'],
  syntax: tomlSyntax(),
  detect: ({ name }) => (name ? Confidence.carrier : Confidence.none),
});

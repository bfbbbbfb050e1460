import type { Value } from '@fl/core';
import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import { yamlSyntax } from './syntax';

/** Any YAML 1.2 file, with no schema. If a file contains several documents, its value is the list of them. */
export const yaml: FormatWith<'stringify', Value> = defineFormat({
  id: 'yaml',
  title: 'YAML',
  extensions: ['.yaml', '.yml'],
  syntax: yamlSyntax(),
  detect: ({ name }) => (name === '' ? Confidence.none : Confidence.carrier),
});

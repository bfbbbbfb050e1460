import { Confidence, defineFormat, type FormatWith, type Reporter, type Subject, show } from '@fl/core/format';
import { choice, defineSchema, type Infer, integer, list, map, optional, record, text } from '@fl/core/schema';
import { tomlSyntax } from '@fl/toml';
import { hasTooManyAlternatives, MOST_ALTERNATIVES } from '../globs';
import { CONFIG_NAME } from '../paths';
import type { Code } from './codes';

const VERSION = 1;
const PATH_PATTERN = 'A path, with *, **, ?, [0-9] and {a,b} as wildcards.';

const texts = (description: string, item: string) => optional(list(description, text(item, { minLength: 1 })));

const root = record('How fl checks and builds the files in this folder and below it.', {
  version: integer(`The version of this file's layout: ${VERSION}.`, { min: 1 }),
  base: texts(
    'What the packs and mods here are layered over, highest first.',
    'A folder or archive, from this folder.',
  ),
  baseline: optional(text('The file that lists known problems, from this folder.', { minLength: 1 })),
  ignore: texts('Files whose problems are not reported. They still define names.', PATH_PATTERN),
  external: texts(
    'Ids and asset names that are defined where fl cannot see.',
    'A name, with *, ?, [0-9] and {a,b} as wildcards.',
  ),
  severity: optional(
    map(
      'Severities to use in place of the usual ones, by code. A code may hold a *.',
      choice('How the code is reported.', ['error', 'warning', 'info', 'off']),
    ),
  ),
  build: optional(
    record('What fl build ships, besides or in place of what the game loads.', {
      include: texts('Further files to ship. Hidden files and keys never are.', PATH_PATTERN),
      exclude: texts('Files not to ship. This wins over include.', PATH_PATTERN),
    }),
  ),
});

/** The value of an `fl.toml`. */
export type Config = Infer<typeof root>;

const schema = defineSchema(root, { unknownKeys: 'error', reader: 'fl' });

function check({ value }: Subject<Config>, report: Reporter<Code, Config>): void {
  if ((value.version ?? VERSION) > VERSION) {
    const message = `This file is of version ${value.version}, and this release of fl reads version ${VERSION}.`;
    report.error('config/newer-version', ['version'], message, { hint: 'Update fl.' });
  }
  const lists = [
    { path: ['external'], patterns: value.external, isOfPaths: false },
    { path: ['ignore'], patterns: value.ignore, isOfPaths: true },
    { path: ['build', 'include'], patterns: value.build?.include, isOfPaths: true },
    { path: ['build', 'exclude'], patterns: value.build?.exclude, isOfPaths: true },
  ];
  for (const { path, patterns = [], isOfPaths } of lists) {
    for (const [index, pattern = ''] of patterns.entries()) {
      if (hasTooManyAlternatives(pattern)) {
        const message = `${show(pattern)} is too long, or has more than ${MOST_ALTERNATIVES} alternatives.`;
        report.error('config/bad-pattern', [...path, index], message, { hint: 'Split it, or use a *.' });
      }
      if (!isOfPaths || !/^!|^[a-z]:|(^|[\\/])\.\.([\\/]|$)/i.test(pattern)) continue;
      const hint = pattern.startsWith('!')
        ? `There are no exceptions. List just what is to be ${path.at(-1)}d.`
        : `Give a path at or below the folder of this ${CONFIG_NAME}.`;
      report.error('config/bad-pattern', [...path, index], `${show(pattern)} can match no file.`, { hint });
    }
  }
}

/** The settings of `fl check` and `fl build`: `fl.toml`. */
export const config: FormatWith<'stringify', Config> = defineFormat({
  id: 'fl-config',
  title: 'fl settings',
  extensions: ['.toml'],
  syntax: tomlSyntax(schema),
  schema,
  detect: ({ name }) => (name === CONFIG_NAME ? Confidence.certain : Confidence.none),
  check,
});

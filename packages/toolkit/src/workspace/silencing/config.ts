import { Confidence, defineFormat, type FormatWith, type Reporter, type Subject, show } from '@fl/core/format';
import { choice, defineSchema, type Infer, integer, list, map, optional, record, text } from '@fl/core/schema';
import { tomlSyntax } from '@fl/toml';
import { hasTooManyAlternatives, MOST_ALTERNATIVES } from '../globs';
import { CONFIG_NAME } from '../paths';
import type { Code } from './codes';

const VERSION = 1;
const PATH_PATTERN = 'A path, with *, **, ?, [0-9] and {a,b} as wildcards.';

const texts = (description: string, item: string) => optional(list(description, text(item, { minLength: 1 })));

const root = record('Settings for checking and building the files in this folder and its subfolders.', {
  version: integer(`The version of this file's format: ${VERSION}.`, { min: 1 }),
  base: texts(
    'The game data and mods that the packs and mods here are layered over, highest priority first.',
    'A folder or archive, relative to this folder.',
  ),
  baseline: optional(text('The file that lists known problems, relative to this folder.', { minLength: 1 })),
  ignore: texts('Files whose problems are not reported. The names that they define still count.', PATH_PATTERN),
  external: texts(
    'Ids and asset names that are defined in files that fl cannot read or find.',
    'A name, with *, ?, [0-9] and {a,b} as wildcards.',
  ),
  severity: optional(
    map(
      'Severities that replace the defaults, by code. A code may contain * as a wildcard.',
      choice('How the code is reported.', ['error', 'warning', 'info', 'off']),
    ),
  ),
  build: optional(
    record('Changes to the files that fl build ships. By default, it ships what the game loads.', {
      include: texts('Extra files to ship. Hidden files, keys and passwords are never shipped.', PATH_PATTERN),
      exclude: texts('Files not to ship. This overrides include.', PATH_PATTERN),
    }),
  ),
});

/** The value of an `fl.toml`. */
export type Config = Infer<typeof root>;

const schema = defineSchema(root, { unknownKeys: 'error', reader: 'fl' });

function check({ value }: Subject<Config>, report: Reporter<Code, Config>): void {
  if ((value.version ?? VERSION) > VERSION) {
    const message = `This file is version ${value.version}, but this release of fl reads version ${VERSION}. Some settings may not be understood.`;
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
        const message = `${show(pattern)} is too long or has more than ${MOST_ALTERNATIVES} alternatives, so it may not match as intended.`;
        report.error('config/bad-pattern', [...path, index], message, {
          hint: 'Split it into several patterns, or use a *.',
        });
      }
      if (!isOfPaths || !/^!|^[a-z]:|(^|[\\/])\.\.([\\/]|$)/i.test(pattern)) continue;
      const hint = pattern.startsWith('!')
        ? `Remove this pattern and list only the files to ${path.at(-1)}. A leading ! is not supported.`
        : `Write a path inside the folder of this ${CONFIG_NAME}.`;
      report.error(
        'config/bad-pattern',
        [...path, index],
        `${show(pattern)} cannot match any file, so it has no effect.`,
        { hint },
      );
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

import { existsSync } from 'node:fs';
import { toJson } from '@fl/core';
import { detect, getValue } from '@fl/toolkit';
import { findSource, getValues, parseSource, type Source } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { mentionErrors } from '../file-errors';
import { examples, showArguments } from '../help';
import { baseOption, formatOption, openArgument, type ReadingOptions, withReading } from '../options';
import { whereOption } from '../query-options';
import type { Terminal } from '../terminal';

type Options = ReadingOptions & { where?: string[] };

/** The last of several words is the value path, unless a shell has expanded a glob into all of them. */
function splitWords(words: readonly string[]): { paths: string[]; path: string | undefined } {
  const last = words.at(-1) ?? '';
  const hasPath = words.length === 2 || (words.length > 2 && !(existsSync(last) && /[./\\]/.test(last)));
  return hasPath ? { paths: words.slice(0, -1), path: last } : { paths: [...words], path: undefined };
}

/** The one file that was named, if that is all. An archive counts as a file where it has a format, which lists it. */
async function soleFile(paths: readonly string[], terminal: Terminal, options: Options): Promise<Source | undefined> {
  const [path = ''] = paths;
  if (paths.length > 1 || options.where) return undefined;
  if (path === '-') return openArgument(path, terminal, options);
  const source = await findSource(path, options);
  if (!source?.bytes) return undefined;
  const isFile = !source.tree || options.as !== undefined || (await detect(source.path, source.bytes, options));
  return isFile ? source : undefined;
}

export function register(program: Command, terminal: Terminal): void {
  const command = showArguments(program.command('get'), {
    '<file...>': 'files, folders or glob patterns, or - for standard input',
    '[path]': 'the value to print, such as load.weight_lb; leave it out to print the whole file',
  });
  withReading(command)
    .summary('print a value from one or more files')
    .description('Print a value as JSON. With several files, print the value from each of them.')
    .argument('<file...>')
    .addOption(whereOption('files'))
    .addOption(baseOption())
    .addOption(formatOption().hideHelp())
    .addHelpText(
      'after',
      examples(
        'fl get weapons/dart.toml load.weight_lb',
        "fl get entities/hawk.toml 'hardpoints[*].default'",
        "fl get MasterTechList.tech 'tech[name~XNC_*].name'",
        "fl get Weapons 'weapon.*.dam_pop' --where 'weapon.cost>100'",
      ),
    )
    .action(async (words: string[], options: Options) => {
      const { paths, path } = splitWords(words);
      const source = await soleFile(paths, terminal, options);
      let isComplete: boolean;
      if (source) {
        const document = await parseSource(source, options);
        isComplete = mentionErrors(terminal, [[document.path, document]]);
        terminal.printJson(toJson(getValue(document, path)));
      } else {
        const { values, documents } = await getValues(paths, path, options);
        isComplete = mentionErrors(terminal, documents);
        terminal.printJson(Object.fromEntries([...values].map(([file, value]) => [file, toJson(value)])));
      }
      if (!isComplete && !path) terminal.status = 1;
    });
}

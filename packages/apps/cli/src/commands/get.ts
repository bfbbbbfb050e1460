import { existsSync } from 'node:fs';
import { toJson } from '@fl/core';
import { detect, getValue } from '@fl/toolkit';
import { findSource, getValues, parseSource, type Source } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { mentionErrors } from '../asides';
import { baseOption, examples, formatOption, openArgument, type ReadingOptions, withReading } from '../options';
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
  withReading(program.command('get'))
    .description('print a value as JSON, or that of each of several files')
    .usage('[options] <file...> [path]')
    .argument('<words...>', 'files, folders or globs, then a value path; the whole file by default')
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

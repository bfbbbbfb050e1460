import { toJson } from '@fl/core';
import { getValue } from '@fl/toolkit';
import { parseSource } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { mentionErrors } from '../asides';
import { examples, formatOption, openArgument, type ReadingOptions, withReading } from '../options';
import type { Terminal } from '../terminal';

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('get'))
    .description('print a value as JSON')
    .argument('<file>')
    .argument('[path]', 'a value path; the whole file by default')
    .addOption(formatOption().hideHelp())
    .addHelpText(
      'after',
      examples('fl get weapons/dart.toml load.weight_lb', "fl get entities/hawk.toml 'hardpoints[*].default'"),
    )
    .action(async (file: string, path: string | undefined, options: ReadingOptions) => {
      const document = await parseSource(await openArgument(file, terminal, options), options);
      const isComplete = mentionErrors(terminal, [[document.path, document]]);
      terminal.printJson(toJson(getValue(document, path)));
      if (!isComplete && !path) terminal.status = 1;
    });
}

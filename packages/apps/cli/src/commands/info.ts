import { printable } from '@fl/core/internal';
import { describeDocument, describeWorkspace, type Info } from '@fl/toolkit';
import { type OpenOptions, open, parseSource, type Source } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { mentionErrors } from '../file-errors';
import { examples } from '../help';
import { baseOption, formatOption, openArgument, type ReadingOptions, withReading } from '../options';
import type { Terminal } from '../terminal';

type Options = ReadingOptions & Pick<OpenOptions, 'base'> & { format: string };

async function describeFile(source: Source, terminal: Terminal, options: Options): Promise<Info> {
  const document = await parseSource(source, options);
  if (!mentionErrors(terminal, [[document.path, document]])) terminal.status = 1;
  const info = describeDocument(document);
  // A project's main file, such as a level, is counted together with its companions.
  const project = source.path ? (await open([source], options)).projects[0]?.project : undefined;
  const isMain = project?.documents.has(project.game.mainFile?.(project.view) ?? '');
  return isMain ? { ...info, counts: { ...info.counts, ...project?.game.counts?.(project.view) } } : info;
}

async function describeTree(source: Source, options: Options): Promise<Info> {
  const { archive } = source;
  const info = describeWorkspace(await open([source], options));
  if (!archive) return info;
  return {
    format: archive.kind,
    title: `${archive.kind} archive: ${info.title}`,
    counts: { entries: (await archive.list()).length, ...info.counts },
  };
}

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('info'))
    .summary('show what a file or folder is and what it contains')
    .description('Show what a file, folder or archive is, and count what it contains.')
    .argument('<path>', 'a file, folder or archive, or - for standard input')
    .addOption(baseOption())
    .addOption(formatOption())
    .addHelpText('after', examples('fl info my-pack', 'fl info level.gob --format json'))
    .action(async (path: string, options: Options) => {
      const source = await openArgument(path, terminal, options);
      const info = await (source.tree ? describeTree(source, options) : describeFile(source, terminal, options));
      if (options.format === 'json') {
        terminal.printJson(info);
        return;
      }
      const width = Math.max(...Object.keys(info.counts).map((name) => name.length));
      terminal.print(`${printable(path)}: ${info.title} (${info.format})`);
      for (const [name, number] of Object.entries(info.counts)) terminal.print(`  ${name.padEnd(width)}  ${number}`);
    });
}

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Document, EditError } from '@fl/core';
import { counted } from '@fl/core/internal';
import { type FileChange, RefusalError, type SetRequest, type SetResult, setValues, UsageError } from '@fl/toolkit';
import { Companions } from '@fl/toolkit/internal/node';
import { filesToEdit, readDocument } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { committerFor, dryRunOption, noteFiles } from '../changes';
import { mentionNewErrors } from '../file-errors';
import { examples, showArguments } from '../help';
import { baseOption, collect, formatOption, type ReadingOptions, renumberOption, withReading } from '../options';
import { whereOption, withRound } from '../query-options';
import type { Terminal } from '../terminal';

interface Options extends ReadingOptions, Pick<SetRequest, 'references' | 'round'> {
  where?: string[];
  delete?: string[];
  dryRun?: boolean;
  force?: boolean;
  format: string;
}

function edit(document: Document, request: SetRequest): SetResult {
  try {
    return setValues(document, request);
  } catch (error) {
    throw error instanceof EditError ? new RefusalError(`${document.path}: ${error.message}`) : error;
  }
}

async function planEdits(terminal: Terminal, patterns: string[], request: SetRequest, options: Options) {
  const results: (SetResult & { before: Document })[] = [];
  const shared = new Companions(options);
  for (const path of await filesToEdit(patterns, request, options)) {
    const before = await readDocument(path, options);
    const companions = await shared.of(before);
    const result = edit(before, { ...request, companions, fullPath: resolve(before.path) });
    shared.update(result.companions);
    results.push({ before, ...result });
  }
  const asked = [...(request.assignments ?? []), ...(request.deletions ?? [])];
  const unmatched = asked.find((text) => results.every(({ misses }) => misses.has(text)));
  if (unmatched !== undefined) {
    mentionNewErrors(
      terminal,
      results.map(({ before }) => [before.path, before, before]),
    );
    throw new RefusalError(`${results.length > 1 ? 'No file matches. ' : ''}${results[0]?.misses.get(unmatched)}`);
  }
  const edits = [...results, ...shared.changed()];
  const writes = edits.flatMap(({ before, document: after }): FileChange[] =>
    before === after ? [] : [{ path: before.path, bytes: after.bytes(), expected: before.bytes(), before, after }],
  );
  const renumbered = new Set(results.flatMap(({ companions = [] }) => companions.map(({ before }) => before.path)));
  const twice = results.find(({ before, document }) => before !== document && renumbered.has(before.path))?.before;
  if (twice) throw new UsageError(`${twice.path} would be both edited and renumbered. Use two separate commands.`);
  return { results, writes, named: patterns };
}

export function register(program: Command, terminal: Terminal): void {
  const command = showArguments(program.command('set'), {
    '<file...>': 'files, folders or glob patterns',
    '<path=value...>': 'the changes: PATH=VALUE sets a value, PATH*=FACTOR multiplies it, and PATH+=AMOUNT adds to it',
  });
  withRound(withReading(command), 'round the results of *= and += to whole numbers, or to this many decimals')
    .summary('change values in files')
    .description('Change values in files. Comments, layout and all other values stay as they are.')
    .argument('<file...>')
    .option('--delete <path>', 'delete the value at this path; can be repeated', collect)
    .addOption(whereOption('files'))
    .addOption(baseOption())
    .addOption(dryRunOption())
    .addOption(renumberOption())
    .option('--force', 'make the edit even if it adds an error or an unknown key, or breaks references')
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl set weapons/dart.toml load.weight_lb=200',
        "fl set 'weapons/*.toml' 'warhead.damage*=1.1' --dry-run",
        "fl set entities/hawk.toml 'entity.sensors[+]=demo:irst' --delete 'hardpoints[slot=2]'",
        "fl set TechTree 'tech[*].allows[rp>=10000].rp*=1.1' --round=-2",
        "fl set Weapons 'weapon.*.dam_pop*=2' --where 'weapon.cost>100'",
        "fl set SECBASE.LEV --delete 'textures[1]' --renumber",
      ),
    )
    .action(async (words: string[], options: Options) => {
      const isAssignment = (word: string, index: number): boolean =>
        index > 0 && word.includes('=') && !existsSync(word);
      const request = {
        assignments: words.filter(isAssignment),
        deletions: options.delete ?? [],
        force: options.force,
        references: options.references,
        round: options.round,
      };
      if (request.assignments.length + request.deletions.length === 0)
        throw new UsageError('There is nothing to set. Add PATH=VALUE, or --delete PATH.');

      const patterns = words.filter((word, index) => !isAssignment(word, index));
      const { plan, files, diff } = await committerFor(terminal, options).commit(() =>
        planEdits(terminal, patterns, request, options),
      );
      const { results, writes: changed } = plan;
      const skipped = results.filter(({ misses }) => misses.size > 0).map(({ before }) => before.path);
      const patch = options.dryRun ? await diff() : undefined;
      if (options.format === 'json') {
        terminal.printJson({
          files: results.length,
          changed: changed.map(({ path }) => path),
          skipped,
          diff: patch,
        });
      } else if (patch) terminal.printDiff(patch);
      else if (results.length > 1) noteFiles(terminal, files);
      mentionNewErrors(
        terminal,
        results.map(({ document, before }) => [document.path, document, before]),
      );
      for (const note of results.flatMap(({ notes }) => notes ?? [])) terminal.note(note);
      const own = results.filter(({ before, document }) => before !== document);
      const skips = skipped.length > 0 ? `; skipped ${skipped.length} without the key` : '';
      terminal.note(
        `${options.dryRun ? 'Would change' : 'Changed'} ${own.length} of ${counted(results.length, 'file')}${skips}.`,
      );
    });
}

import { existsSync } from 'node:fs';
import { type Document, EditError } from '@fl/core';
import { RefusalError, type SetRequest, type SetResult, setValues, UsageError, unifiedDiff } from '@fl/toolkit';
import { expandGlobs, readDocument, saveFiles } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { mentionErrors } from '../asides';
import { collect, examples, formatOption, type ReadingOptions, withReading } from '../options';
import { count, type Terminal } from '../terminal';

interface Options extends ReadingOptions {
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

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('set'))
    .description('edit values in place, changing nothing else')
    .usage('[options] <file...> <path=value...>')
    .argument('<words...>', 'files or globs, then PATH=VALUE, PATH*=FACTOR or PATH+=AMOUNT')
    .option('--delete <path>', 'delete the value at a path; may be repeated', collect)
    .option('--dry-run', 'print a diff and write nothing')
    .option('--force', 'accept an edit that adds an error or an unknown key')
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl set weapons/dart.toml load.weight_lb=200',
        "fl set 'weapons/*.toml' 'warhead.damage*=1.1' --dry-run",
        "fl set entities/hawk.toml 'entity.sensors[+]=demo:irst' --delete 'hardpoints[slot=2]'",
      ),
    )
    .action(async (words: string[], options: Options) => {
      const isAssignment = (word: string, index: number): boolean =>
        index > 0 && word.includes('=') && !existsSync(word);
      const request = {
        assignments: words.filter(isAssignment),
        deletions: options.delete ?? [],
        force: options.force,
      };
      const asked = [...request.assignments, ...request.deletions];
      if (asked.length === 0) throw new UsageError('There is nothing to set. Add PATH=VALUE, or --delete PATH.');

      const results: (SetResult & { before: Document })[] = [];
      for (const path of await expandGlobs(
        words.filter((word, index) => !isAssignment(word, index)),
        options,
      )) {
        const before = await readDocument(path, options);
        results.push({ before, ...edit(before, request) });
      }
      const unmatched = asked.find((text) => results.every(({ misses }) => misses.has(text)));
      if (unmatched !== undefined) {
        mentionErrors(
          terminal,
          results.map(({ before }) => [before.path, before]),
        );
        throw new RefusalError(`${results.length > 1 ? 'No file matches. ' : ''}${results[0]?.misses.get(unmatched)}`);
      }

      const changed = results.filter(({ before, document }) => before !== document);
      const skipped = results.filter(({ misses }) => misses.size > 0).map(({ before }) => before.path);
      if (!options.dryRun) {
        await saveFiles(
          changed.map(({ before, document }) => ({
            path: before.path,
            bytes: document.bytes(),
            expected: before.bytes(),
          })),
          options,
        );
      }
      const patches = options.dryRun
        ? await Promise.all(changed.map(({ before, document }) => unifiedDiff(before.path, before, document)))
        : [];
      if (options.format === 'json') {
        terminal.printJson({
          files: results.length,
          changed: changed.map(({ before }) => before.path),
          skipped,
          ...(options.dryRun && { diff: patches.join('') }),
        });
      } else for (const patch of patches) terminal.printDiff(patch);
      mentionErrors(
        terminal,
        results.map(({ document }) => [document.path, document]),
      );
      const lacking = skipped.length > 0 ? `; skipped ${skipped.length} without the key` : '';
      terminal.note(
        `${options.dryRun ? 'Would change' : 'Changed'} ${changed.length} of ${count(results.length, 'file')}${lacking}.`,
      );
    });
}

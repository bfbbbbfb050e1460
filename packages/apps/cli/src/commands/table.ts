import type { Document } from '@fl/core';
import { counted, isMisread, printable } from '@fl/core/internal';
import { type ColumnInfo, printTable, type TableQuery, tableToJson } from '@fl/toolkit';
import { columnsOfPaths, tableOfPaths } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { examples } from '../help';
import { baseOption, formatOption, type ReadingOptions, withReading } from '../options';
import { withTableOptions } from '../query-options';
import type { Terminal } from '../terminal';

interface Options extends ReadingOptions, TableQuery {
  format: 'text' | 'json' | 'csv' | 'markdown';
  listColumns?: boolean;
}

function showColumns(terminal: Terminal, columns: readonly ColumnInfo[]): void {
  const width = columns.reduce((most, { name }) => Math.max(most, name.length), 0);
  for (const { name, description } of columns)
    terminal.print(printable(`${name.padEnd(width)}  ${description}`.trimEnd()));
}

function noteUnread(terminal: Terminal, documents: ReadonlyMap<string, Document>): void {
  const partial = [...documents].filter(([, document]) => document.unread.length > 0 || isMisread(document));
  const [first] = partial[0] ?? [];
  if (first === undefined) return;
  terminal.note(
    `warning: ${counted(partial.length, 'file')} could be read only in part, so cells may be missing. The first is ${first}. Run fl check to see why.`,
  );
}

export function register(program: Command, terminal: Terminal): void {
  withTableOptions(withReading(program.command('table')))
    .summary('list values as a table, with filters and sorting')
    .description('List values and calculated figures as a table. Each row is a file, tech, sector or other item.')
    .argument('<path...>', 'files, folders, archives or glob patterns')
    .option('--list-columns', 'list the figures and value paths that you can use as columns')
    .addOption(baseOption())
    .addOption(formatOption('csv', 'markdown'))
    .addHelpText(
      'after',
      examples(
        'fl table Weapons --list-columns',
        "fl table Weapons --columns 'weapon.cost, dps, dps/weapon.cost as value' --sort -value --top 20",
        "fl table TechTree --rows 'tech[*].allows[*]' --columns parent.name,to,rp --where 'rp>=10000'",
        'fl table SECBASE.LEV --rows sectors --format csv',
      ),
    )
    .action(async (paths: string[], options: Options) => {
      const { format } = options;
      if (options.listColumns) {
        const columns = await columnsOfPaths(paths, options, options);
        return format === 'json' ? terminal.printJson({ columns }) : showColumns(terminal, columns);
      }
      const { table, documents } = await tableOfPaths(paths, options, options);
      if (format === 'json') terminal.printJson(tableToJson(table));
      else terminal.printBytes(new TextEncoder().encode(printTable(table, format)));
      noteUnread(terminal, documents);
      for (const note of table.notes) terminal.note(note);
      if (table.rows.length === 0) terminal.note('No row matches the condition.');
    });
}

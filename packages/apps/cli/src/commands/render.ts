import { type ChangeSet, RefusalError, render, UsageError } from '@fl/toolkit';
import { findSource, open } from '@fl/toolkit/node';
import { type Command, InvalidArgumentError } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { mentionErrors } from '../file-errors';
import { examples } from '../help';
import { baseOption, type ReadingOptions, withReading } from '../options';
import type { Terminal } from '../terminal';

interface Options extends ReadingOptions, Pick<WritingOptions, 'base' | 'dryRun'> {
  output: string;
  layer?: number;
  variant?: string;
  race?: string;
  tech?: string;
  force?: boolean;
}

function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

async function toPng(svg: string): Promise<Uint8Array> {
  const { RasterizeError, rasterize } = await import('@fl/svg/node');
  return rasterize(svg).catch((error) =>
    Promise.reject(error instanceof RasterizeError ? new UsageError(error.message) : error),
  );
}

/** A PNG that a game reads, such as a frontline, must not be painted over with its own picture. */
async function isGameFile(path: string, { plugins }: Options): Promise<boolean> {
  if (!/\.png$/i.test(path) || !(await findSource(path, { plugins }))) return false;
  const { trees, named, documents } = await open(path, { plugins });
  const format = documents.get(named[0] ?? '')?.format;
  return format !== undefined && (format.id !== 'png' || !trees[0]?.isAlone);
}

async function planPicture(terminal: Terminal, path: string, options: Options): Promise<ChangeSet> {
  const { output } = options;
  if (!options.force && (await isGameFile(output, options)))
    throw new RefusalError(`${output} is a game file. Choose another name, or use --force.`);
  const workspace = await open(path, options);
  const [named = ''] = workspace.named;
  const document = workspace.documents.get(named);
  if (document && !mentionErrors(terminal, [[named, document]])) terminal.status = 1;
  const isWhole = workspace.trees[0]?.named.includes('');
  const svg = render(workspace, isWhole ? undefined : named, options);
  const bytes = /\.png$/i.test(output) ? await toPng(svg) : new TextEncoder().encode(svg);
  return { writes: [{ path: output, bytes }] };
}

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('render'))
    .summary('draw a map, tech tree or model as SVG or PNG')
    .description('Draw a map, mission plot, tech tree, raster or entity as SVG or PNG.')
    .argument('<path>', 'the file, folder or archive to draw')
    .requiredOption('-o, --output <file>', 'an .svg or .png file, or - for SVG on standard output')
    .option('--layer <number>', 'draw one layer of a map', wholeNumber)
    .option('--variant <name>', 'draw this variant of an entity')
    .option('--race <race>', "draw one race's tech tree")
    .option('--tech <name>', 'draw only the techs that lead to this tech')
    .option('--force', 'write the output even if it replaces a game file')
    .addOption(dryRunOption())
    .addOption(baseOption())
    .addHelpText(
      'after',
      examples(
        'fl render level.gob -o map.svg --layer 1',
        'fl render frontlines/start.png -o front.png',
        'fl render my-mod -o fusion.svg --tech DRV_Fusn --race Human',
      ),
    )
    .action(async (path: string, options: Options) => {
      const { output } = options;
      if (output !== '-' && !/\.(svg|png)$/i.test(output))
        throw new UsageError(`fl cannot tell what kind of picture ${output} is. Use a name that ends in .svg or .png.`);
      const { noteChanges } = await carryOut(terminal, options, () => planPicture(terminal, path, options));
      noteChanges();
    });
}

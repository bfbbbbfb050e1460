import { counted } from '@fl/core/internal';
import { UsageError } from '@fl/toolkit';
import {
  type FrontlineOptions,
  type FrontlinePlan,
  type NewFrontlineOptions,
  type PaintingOptions,
  planFrontline,
  planPainting,
} from '@fl/toolkit/node';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { boundsFrom } from '../bounds';
import { carryOut, dryRunOption, type Outcome, type WritingOptions } from '../changes';
import { examples } from '../help';
import { baseOption, collect, formatOption, limitOption, numberFrom, toNumber } from '../options';
import type { Terminal } from '../terminal';

type Region = PaintingOptions['region'];
type Flags = Omit<FrontlineOptions, 'bounds'> & WritingOptions & { bounds?: string[] };
type NewFlags = Flags & Pick<NewFrontlineOptions, 'size'>;
type PaintFlags = Flags &
  Pick<PaintingOptions, 'over' | 'output'> &
  Partial<Record<(typeof SHAPES)[number], string[]>> & { all?: boolean; width?: number };

const SHAPES = ['bbox', 'circle', 'line', 'polygon', 'pixels'] as const;

function sizeFrom(text: string): NewFrontlineOptions['size'] {
  const match = /^([1-9]\d{0,5})[x×]([1-9]\d{0,5})$/i.exec(text);
  if (!match) throw new InvalidArgumentError('Write columns and rows, as in 36x39.');
  return { cols: Number(match[1]), rows: Number(match[2]) };
}

/** Numbers may also be separated by commas, as coordinates are when they are copied from a map. */
function wordsOf(option: string, given: readonly string[], form: string, length?: number): string[] {
  const words = given.flatMap((text) => text.split(/[\s,]+/)).filter((word) => word !== '');
  const isComplete = length === undefined ? words.length % 2 === 0 : words.length === length;
  if (isComplete && words.every((word) => Number.isFinite(toNumber(word)))) return words;
  throw new UsageError(
    `${option} takes ${form}, not ${given.join(' ')}. Put the file and the side before this option.`,
  );
}

const boxFrom = (option: string, given: readonly string[]) =>
  boundsFrom(wordsOf(option, given, 'LATMIN LONMIN LATMAX LONMAX', 4), option);

function placesFrom(option: string, given: readonly string[]): { lat: number; lon: number }[] {
  const numbers = wordsOf(option, given, 'LAT LON for each point').map(Number);
  return numbers.flatMap((lat, index) => (index % 2 === 0 ? { lat, lon: numbers[index + 1] ?? 0 } : []));
}

function regionFrom(flags: PaintFlags): Region {
  const { bbox, circle, line, polygon, pixels, width } = flags;
  const names = [...SHAPES, 'all'] as const;
  if (names.filter((name) => flags[name]).length !== 1)
    throw new UsageError(`Say where to paint, with exactly one of ${names.map((name) => `--${name}`).join(', ')}.`);
  if (line) return { shape: 'line', points: placesFrom('--line', line), widthKm: width };
  if (width !== undefined) throw new UsageError('--width works only with --line.');
  if (bbox) return { shape: 'box', bounds: boxFrom('--bbox', bbox) };
  if (polygon) return { shape: 'polygon', points: placesFrom('--polygon', polygon) };
  if (circle) {
    const [lat = 0, lon = 0, radiusKm = 0] = wordsOf('--circle', circle, 'LAT LON KM', 3).map(Number);
    return { shape: 'circle', centre: { lat, lon }, radiusKm };
  }
  if (!pixels) return { shape: 'all' };
  const [left = 0, top = 0, right = 0, bottom = 0] = wordsOf('--pixels', pixels, 'COL ROW COL ROW', 4).map(Number);
  return { shape: 'pixels', from: { col: left, row: top }, to: { col: right, row: bottom } };
}

/** Says how the ground is divided now. */
function report(terminal: Terminal, outcome: Outcome<FrontlinePlan>, flags: Flags, headline: string, more = {}): void {
  const { document, theater, writes } = outcome.plan;
  const counts = document.format.counts?.(document) ?? {};
  outcome.noteChanges();
  if (flags.format === 'json') {
    const written = writes.map(({ path }) => path);
    terminal.printJson({
      written,
      theater: theater?.id,
      sides: theater?.sides,
      ...counts,
      ...more,
      diff: outcome.diff,
    });
    return;
  }
  const [first = 'a', second = 'b'] = theater?.sides ?? [];
  const shares = `${first} ${counts.sideA}, ${second} ${counts.sideB}, contested ${counts.contested}, unclaimed ${counts.unclaimed}`;
  terminal.note(
    `${headline} Of ${counts.cols} × ${counts.rows} pixels${theater ? ` over ${theater.id}` : ''}: ${shares}.`,
  );
}

async function create(terminal: Terminal, path: string, side: string | undefined, flags: NewFlags): Promise<void> {
  const bounds = flags.bounds && boxFrom('--bounds', flags.bounds);
  const outcome = await carryOut(terminal, flags, () => planFrontline(path, { ...flags, side, bounds }));
  report(terminal, outcome, flags, flags.dryRun ? 'Would create a frontline.' : 'Created a frontline.');
}

async function paint(terminal: Terminal, path: string, side: string, flags: PaintFlags): Promise<void> {
  const bounds = flags.bounds && boxFrom('--bounds', flags.bounds);
  const region = regionFrom(flags);
  const outcome = await carryOut(terminal, flags, () => planPainting(path, { ...flags, side, bounds, region }));
  const { covered, changed } = outcome.plan;
  const headline = `${flags.dryRun ? 'Would change' : 'Changed'} ${changed} of the region's ${counted(covered, 'pixel')}.`;
  report(terminal, outcome, flags, headline, { covered, changed });
}

export function register(program: Command, terminal: Terminal): void {
  const samples = {
    new: ['fl frontline new my-pack/frontlines/start.png', 'fl frontline new start.png a --size 36x39'],
    paint: [
      'fl frontline paint my-pack/frontlines/start.png red --bbox 37 -117 38 -114',
      'fl frontline paint my-pack/frontlines/start.png contested --line 37 -117 37.2 -114 --width 20',
      'fl frontline paint start.png b --pixels 0 0 35 9 --strength 40 -o later.png',
    ],
  };
  const group = program
    .command('frontline')
    .summary('Fighters Legacy: create and paint frontlines')
    .description('Create and paint Fighters Legacy frontlines.')
    .addHelpText('after', examples(...samples.new, ...samples.paint));
  const withCommonOptions = (command: Command): Command =>
    command
      .option(
        '--strength <n>',
        'how strongly the side controls the ground, from 1 to 127 (default: 127)',
        numberFrom(1, 127, { isWhole: true }),
      )
      .option('--theater <id>', 'the theater of the frontline, if no campaign refers to the file')
      .option(
        '--bounds <degrees...>',
        'the area of the theater, for a file outside a pack: LATMIN LONMIN LATMAX LONMAX',
      )
      .option('--force', 'replace the output file if it already exists')
      .addOption(dryRunOption())
      .addOption(baseOption())
      .addOption(limitOption())
      .addOption(formatOption());
  const who = 'a side of the campaign, a (its first side), b (its second side), contested or unclaimed';

  withCommonOptions(
    group
      .command('new')
      .summary('create a frontline')
      .description('Create a frontline in which one side, or nobody, controls all the ground.')
      .argument('<file>', 'the PNG to write')
      .argument('[side]', `${who} (default: unclaimed)`)
      .option(
        '--size <COLSxROWS>',
        "the size in pixels; by default the campaign's frontline_grid, or else 10 km per pixel",
        sizeFrom,
      ),
  )
    .addHelpText('after', examples(...samples.new))
    .action((path: string, side: string | undefined, flags: NewFlags) => create(terminal, path, side, flags));

  withCommonOptions(
    group
      .command('paint')
      .summary('give a region to a side')
      .description('Give a region of a frontline to a side.')
      .argument('<file>', 'the PNG file of the frontline')
      .argument('<side>', who)
      .option('--bbox <degrees...>', 'a box: LATMIN LONMIN LATMAX LONMAX')
      .option('--circle <numbers...>', 'a circle: LAT LON KM, where KM is its radius')
      .option('--polygon <degrees...>', 'a polygon: LAT LON for each corner')
      .option('--line <degrees...>', 'a line: LAT LON for each point')
      .option('--width <km>', 'the width of the line (default: one pixel)', numberFrom(0, Number.POSITIVE_INFINITY))
      .option(
        '--pixels <numbers...>',
        'a rectangle: COL ROW for each of two opposite corners; 0 0 is the north-west corner',
      )
      .option('--all', 'the whole frontline')
      .addOption(
        new Option('--over <side>', 'paint only over the ground of this side; can be repeated').argParser(collect),
      )
      .option('-o, --output <file>', 'write the result to this file, and do not change the original'),
  )
    .addHelpText('after', examples(...samples.paint))
    .action((path: string, side: string, flags: PaintFlags) => paint(terminal, path, side, flags));
}

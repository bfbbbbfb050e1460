import { type FileTree, layeredTree, subtree } from '@fl/core';
import { counted } from '@fl/core/internal';
import { openTerrain, tilePath } from '@fl/terrain-tile';
import type { BuildOptions, BuildResult } from '@fl/terrain-tile/node';
import { type ChangedFile, RefusalError, UsageError } from '@fl/toolkit';
import { openBases } from '@fl/toolkit/internal/node';
import { expandGlobs, openSatelliteEncoder, openSource } from '@fl/toolkit/node';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { boundsFrom } from '../bounds';
import { committerFor, dryRunOption, noteFiles } from '../changes';
import { examples } from '../help';
import { baseOption, formatOption, limitOption, numberFrom, type ReadingOptions } from '../options';
import type { Terminal } from '../terminal';

interface SampleFlags extends ReadingOptions {
  terrain: string;
  level?: number;
  base?: string[];
  format: string;
}

interface BuildFlags
  extends ReadingOptions,
    Pick<BuildOptions, 'output' | 'terrain' | 'landCover' | 'satellite' | 'fill' | 'maxTiles' | 'threads'> {
  bbox?: string[];
  level?: number[];
  nodata?: number;
  skipExisting?: boolean;
  force?: boolean;
  dryRun?: boolean;
  format: string;
}

const DEEPEST_LEVEL = 30;
const GLOBE_LEVELS = [0, 1, 2, 3];
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const REMEDIES = {
  maxTiles: 'Give a smaller --bbox or a lower --level, or raise --max-tiles.',
  existing: 'Use --skip-existing to keep the existing tiles, or --force to replace them.',
};

function levelRange(text: string): number[] {
  const match = /^(\d+)(?:-(\d+))?$/.exec(text);
  const first = Number(match?.[1]);
  const last = Number(match?.[2] ?? first);
  if (first <= last && last <= DEEPEST_LEVEL)
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  throw new InvalidArgumentError(`Write a level from 0 to ${DEEPEST_LEVEL}, or a range such as 6-10.`);
}

/** A pack is often zipped with a folder around it. */
async function unwrapped(tree: FileTree): Promise<FileTree> {
  const paths = await tree.list();
  const isTop = paths.some((file) => file.startsWith('terrain/') || file === 'manifest.toml');
  const wrapped = isTop ? undefined : paths.find((file) => /^[^/]+\/terrain\//.test(file));
  return subtree(tree, wrapped?.split('/')[0] ?? '');
}

async function byPriority(trees: FileTree[]): Promise<FileTree[]> {
  if (trees.length < 2) return trees;
  const { game } = await import('@fl/content-pack');
  const ranked = await Promise.all(trees.map(async (tree) => ({ tree, rank: (await game.priorityOf?.(tree)) ?? 0 })));
  return ranked.sort((a, b) => b.rank - a.rank).map(({ tree }) => tree);
}

/** The pack, and then its bases in the order of their priority. No project is loaded, as that would read every tile. */
async function openLayers(path: string, terminal: Terminal, flags: SampleFlags): Promise<FileTree[]> {
  const { tree } = await openSource(path, flags);
  if (!tree) throw new UsageError(`${path} is not a folder or an archive. Name the pack that contains terrain/.`);
  const { bases, notes } = await openBases(path, flags);
  for (const note of notes) terminal.note(note);
  const below = await Promise.all(bases.map((base) => unwrapped(base.tree)));
  return [await unwrapped(tree), ...(await byPriority(below))];
}

async function sample(terminal: Terminal, pack: string, lat: number, lon: number, flags: SampleFlags): Promise<void> {
  const terrain = await openTerrain(layeredTree(await openLayers(pack, terminal, flags)), {
    ...flags,
    onError(diagnostic) {
      terminal.show(diagnostic, undefined, 'stderr');
      terminal.status = 1;
    },
  });
  const ground = await terrain.sample({ lat, lon }, flags);
  if (!ground) {
    const where = terrain.levels.length > 0 ? `at ${lat}, ${lon}` : `in terrain/${flags.terrain}/`;
    throw new RefusalError(`${pack} has no usable height tile ${where}, so the game generates the ground.`);
  }
  const round = (number: number): number => Number(number.toFixed(4));
  const rounded = { height: round(ground.height), col: round(ground.col), row: round(ground.row) };
  const file = tilePath({ ...ground, terrain: flags.terrain });
  if (flags.format === 'json') terminal.printJson({ ...ground, ...rounded, file });
  else
    terminal.print(
      `${ground.height.toFixed(1)} m (face ${ground.face}, level ${ground.level}, tile ${ground.i}, ${ground.j})`,
    );
}

function summarisePictures(
  terminal: Terminal,
  pictures: NonNullable<BuildResult['pictures']>,
  { written, existing, remaining }: BuildResult,
): void {
  if (pictures.written > 0) terminal.note(`Encoded ${counted(pictures.written, 'satellite picture')}.`);
  else if (written > 0 && existing + remaining === 0) {
    terminal.note('No satellite picture was made, because the --satellite files have no data in these tiles.');
    terminal.status = 1;
  }
  if (pictures.filled > 0)
    terminal.note(
      `In ${counted(pictures.filled, 'picture')}, pixels without data were given the average colour of the other pixels.`,
    );
}

function summarise(terminal: Terminal, result: BuildResult, flags: BuildFlags): void {
  const { written, existing, outside, remaining, filled } = result;
  if (flags.format === 'json') terminal.printJson(result);
  else
    terminal.print(
      `${flags.dryRun ? 'Would write' : 'Wrote'} ${counted(written, 'tile')}${existing > 0 ? `, and kept ${existing}` : ''}.`,
    );
  if (filled > 0)
    terminal.note(`In ${counted(filled, 'tile')}, samples without data were set to ${flags.fill ?? 0} m.`);
  if (result.pictures) summarisePictures(terminal, result.pictures, result);
  if (outside > 0) terminal.note(`Left out ${counted(outside, 'tile')} that no input file covers.`);
  if (remaining > 0) {
    terminal.note(`Stopped with ${counted(remaining, 'tile')} to go. Run it again with --skip-existing to resume.`);
    terminal.status = 2;
  } else if (written + existing === 0) {
    terminal.note('The input files do not overlap the box. --bbox takes latitude first: LATMIN LONMIN LATMAX LONMAX.');
    terminal.status = 1;
  }
}

function existingTilePolicy({ skipExisting, force }: BuildFlags): 'skip' | 'replace' | 'refuse' {
  if (skipExisting) return 'skip';
  return force ? 'replace' : 'refuse';
}

async function build(terminal: Terminal, files: string[], flags: BuildFlags): Promise<void> {
  const { bbox, level } = flags;
  const bounds = bbox && boundsFrom(bbox, '--bbox');
  // The option takes every word after it, so files that follow the four numbers arrive with them.
  const elevation = await expandGlobs([...files, ...(bbox?.slice(4) ?? [])]);
  const satellite = await expandGlobs(flags.satellite ?? []);
  if (elevation.length + satellite.length === 0)
    throw new UsageError('Name at least one GeoTIFF file of heights. Put it before --land-cover.');
  if (bounds && !level)
    throw new UsageError('Give a --level with --bbox. Level 10 has a sample every 76 m, and each level halves that.');

  const { BuildRefused, buildTerrain } = await import('@fl/terrain-tile/node');
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const committer = committerFor(terminal, flags);
  await committer.recover();
  const changed: ChangedFile[] = [];
  const encoder = satellite.length > 0 ? await openSatelliteEncoder(flags) : undefined;
  try {
    const result = await buildTerrain({
      ...flags,
      elevation,
      bounds,
      landCover: await expandGlobs(flags.landCover ?? []),
      satellite,
      encodeSatellite: encoder?.encode,
      levels: level ?? GLOBE_LEVELS,
      existing: existingTilePolicy(flags),
      noData: flags.nodata,
      signal: interruption.signal,
      save: async (writes) => changed.push(...(await committer.commit(async () => ({ writes }))).files),
      onPlan({ tiles, existing }) {
        terminal.note(`${counted(tiles, 'tile')} to build${existing > 0 ? ` (${existing} already built)` : ''}.`);
        for (const signal of SIGNALS) process.once(signal, interrupt);
      },
      onProgress: terminal.progress('Building'),
    });
    if (flags.format !== 'json')
      noteFiles(
        terminal,
        changed.sort((a, b) => (a.path < b.path ? -1 : 1)),
      );
    summarise(terminal, result, flags);
  } catch (error) {
    throw error instanceof BuildRefused ? new RefusalError(`${error.message} ${REMEDIES[error.option]}`) : error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    await encoder?.close();
  }
}

export function register(program: Command, terminal: Terminal): void {
  const terrain = program
    .command('terrain')
    .summary('Fighters Legacy: build terrain and look up heights')
    .description('Build Fighters Legacy terrain, and look up heights in it.');
  const terrainOption = () => new Option('--terrain <id>', 'the folder under terrain/').default('world');
  const counting = numberFrom(1, Number.POSITIVE_INFINITY, { isWhole: true });

  terrain
    .command('sample')
    .summary('print the height at a place')
    .description('Print the height at a place, and the tile that the height comes from.')
    .argument('<pack>', 'the folder or archive that contains terrain/')
    .argument('<lat>', 'latitude, in degrees north', numberFrom(-90, 90))
    .argument('<lon>', 'longitude, in degrees east', numberFrom(-360, 360))
    .option('--level <n>', 'use only tiles up to this level', numberFrom(0, DEEPEST_LEVEL, { isWhole: true }))
    .addOption(terrainOption())
    .addOption(baseOption())
    .addOption(limitOption())
    .addOption(formatOption().default('json'))
    .addHelpText(
      'after',
      examples(
        'fl terrain sample my-pack 36.2362 -115.0343',
        'fl terrain sample my-pack 36.3 -115.03 --base base-pack --format text',
      ),
    )
    .action((pack: string, lat: number, lon: number, flags: SampleFlags) => sample(terminal, pack, lat, lon, flags));

  terrain
    .command('build')
    .summary('build terrain tiles from GeoTIFF files')
    .description('Build terrain tiles from GeoTIFF files. The files must use latitude and longitude.')
    .argument('[heights...]', 'GeoTIFF files of heights; where they overlap, the first file with data is used')
    .requiredOption('-o, --output <pack>', 'the folder of the pack to write the tiles to')
    .option('--bbox <degrees...>', 'the area to build: LATMIN LONMIN LATMAX LONMAX; the whole globe by default')
    .option('--level <n>', 'a level, or a range such as 6-10; 0-3 by default for the globe', levelRange)
    .option('--land-cover <files...>', 'also build land cover, from files of ESA WorldCover classes')
    .option('--satellite <files...>', 'also build satellite pictures, from colour images; heights are then optional')
    .addOption(new Option('--skip-existing', 'keep existing tiles, to resume a build').conflicts('force'))
    .option('--force', 'replace existing tiles')
    .addOption(dryRunOption())
    .option(
      '--nodata <value>',
      'the value that marks a missing height, instead of the one that the files declare',
      numberFrom(Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY),
    )
    .option(
      '--fill <metres>',
      'the height to use where data is missing (default: 0); also builds tiles that no input file covers',
      numberFrom(-32_768, 32_767),
    )
    .option('--max-tiles <n>', 'refuse to build more than this many tiles (default: 20000)', counting)
    .option(
      '--threads <n>',
      'how many threads to use (default: one a core, up to 8)',
      numberFrom(1, 64, { isWhole: true }),
    )
    .addOption(terrainOption())
    .addOption(limitOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl terrain build dem/*.tif --bbox 35 -117.5 38.5 -113.5 --level 6-10 -o my-pack',
        'fl terrain build dem.tif --land-cover cover.tif --bbox 50 170 60 -170 --level 8 -o my-pack --skip-existing',
        'fl terrain build dem.tif --satellite colour.tif --bbox 36 -116 37 -115 --level 8-10 -o my-pack',
        'fl terrain build world.tif -o my-pack',
      ),
    )
    .action((files: string[], flags: BuildFlags) => build(terminal, files, flags));
}

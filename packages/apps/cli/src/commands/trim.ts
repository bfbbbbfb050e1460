import { game, loadoutPayload, loadProject } from '@fl/content-pack';
import { type Document, type Format, memoryTree, type Project } from '@fl/core';
import { printable } from '@fl/core/internal';
import {
  type FlightExpectations,
  type FlightModel,
  flightExpectations,
  flightModel,
  type TrimConditions,
  testExpectations,
  trim,
} from '@fl/flight-model';
import {
  classOf,
  excessSpeed,
  expectationsPathOf,
  isSolvable,
  modelPathOf,
  obstaclesIn,
} from '@fl/flight-model/internal';
import { RefusalError, UsageError } from '@fl/toolkit';
import { openBases } from '@fl/toolkit/internal/node';
import { findSource, type OpenOptions, open, openSource } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { examples } from '../help';
import { baseOption, formatOption, limitOption, numberFrom } from '../options';
import type { Terminal } from '../terminal';
import { printFigures, printRows } from '../trim-report';

interface Options extends Pick<OpenOptions, 'base' | 'limits' | 'plugins'> {
  expect?: string | false;
  altitude?: number;
  mass?: number;
  afterburner?: boolean;
  loadout?: string[];
  mach?: number;
  loadFactor?: number;
  format: string;
}

const CONDITIONS = ['altitude', 'mass', 'afterburner', 'loadout', 'mach', 'loadFactor'] as const;

async function read<V>(format: Format<V>, path: string, options: Options): Promise<Document<V>> {
  const { bytes } = await openSource(path, options);
  if (!bytes) throw new UsageError(`${path} is not a file. Name a flight model, such as aircraft/hawk/hawk.toml.`);
  return format.parse(bytes, { path, limits: options.limits });
}

/** The pack around a file, over its bases. For a file in no pack, the bases alone. */
async function packAround(path: string, options: Options, terminal: Terminal): Promise<Project> {
  const workspace = await open(path, options);
  const project = workspace.projectOf(workspace.named[0] ?? '')?.project;
  if (project?.game.id === game.id) return project;
  const { bases, notes } = await openBases(path, { ...options, game });
  for (const note of notes) terminal.note(note);
  return loadProject(memoryTree({}), { base: bases.map(({ tree }) => tree), limits: options.limits });
}

/** Expectations may be about a model that only a base has. */
async function readModel(path: string, options: Options, terminal: Terminal): Promise<Document<FlightModel>> {
  const beside = modelPathOf(path);
  if (beside === undefined || (await findSource(beside, options))) return read(flightModel, beside ?? path, options);
  const { documents, view } = await packAround(path, options, terminal);
  const inBase = view.document(modelPathOf([...documents.keys()][0] ?? '') ?? '');
  if (inBase?.format.id === flightModel.id) return inBase as Document<FlightModel>;
  throw new UsageError(`These expectations test ${beside}, but that file does not exist.`);
}

function refuseUnsolvable(model: Document<FlightModel>): void {
  const { path, value } = model;
  if (model.unread.length === 0 && !value?.aircraft && !value?.flight_model)
    throw new UsageError(`${path} is not a flight model: it has no [aircraft] table.`);
  if (!isSolvable(model))
    throw new RefusalError(`${path} has errors, so it cannot be flown.`, obstaclesIn(model), model as Document);
}

async function findExpectations(path: string, options: Options): Promise<string | undefined> {
  const condition = CONDITIONS.find((key) => options[key] !== undefined);
  if (options.expect && condition)
    throw new UsageError(
      'Each row of expectations has its own conditions. Do not use --expect with a condition such as --altitude.',
    );
  if (options.expect === false || condition) return undefined;
  if (options.expect) return options.expect;
  if (modelPathOf(path)) return path;
  const beside = expectationsPathOf(path);
  return (await findSource(beside, options)) && beside;
}

function reportRows(
  terminal: Terminal,
  model: Document<FlightModel>,
  expectations: Document<FlightExpectations>,
  { format }: Options,
): void {
  const rows = testExpectations(model, expectations);
  const tooFast = excessSpeed(model);
  for (const problem of expectations.diagnostics) terminal.show(problem, expectations as Document, 'stderr');
  for (const problem of tooFast) terminal.show(problem, model as Document, 'stderr');
  if (classOf(model.value) !== 'fixed-wing')
    terminal.note(
      "The game's solver only supports fixed-wing aircraft, so this model cannot meet any row. Use --no-expect to see its figures.",
    );
  if (format === 'json')
    terminal.printJson({ rows: rows.map(({ metric, expected, got = null, met }) => ({ metric, expected, got, met })) });
  else printRows(terminal, rows);
  if (!expectations.ok || tooFast.length > 0 || rows.some(({ met }) => !met)) terminal.status = 1;
}

async function conditionsFrom(path: string, options: Options, terminal: Terminal): Promise<TrimConditions> {
  const { altitude, mass, afterburner, mach, loadFactor, loadout } = options;
  if (loadFactor !== undefined && mach === undefined) throw new UsageError('Give a --mach with --load-factor.');
  const conditions = { altitude_m: altitude, mass_kg: mass, afterburner, mach, load_factor: loadFactor };
  if (!loadout) return conditions;
  const pack = await packAround(path, options, terminal);
  try {
    return { ...conditions, ...loadoutPayload(pack, loadout) };
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

async function run(path: string, options: Options, terminal: Terminal): Promise<void> {
  const model = await readModel(path, options, terminal);
  refuseUnsolvable(model);
  if (!model.ok) terminal.note(`${model.path} has errors that do not change these figures. Run fl check to see them.`);
  const expectations = await findExpectations(path, options);
  if (expectations) return reportRows(terminal, model, await read(flightExpectations, expectations, options), options);

  const result = trim(model, await conditionsFrom(path, options, terminal));
  if (!result)
    throw new UsageError(`${path} is a ${classOf(model.value)} model. Only aeroplanes and rotorcraft have figures.`);
  if (options.afterburner && !result.afterburner) terminal.note('This model has no afterburner.');
  if (options.format === 'json') terminal.printJson(result);
  else printFigures(terminal, printable(String(model.value?.aircraft?.name)), result);
  if (!result.flies) terminal.status = 1;
}

export function register(program: Command, terminal: Terminal): void {
  const addIds = (ids: string, earlier: string[] = []) => [...earlier, ...ids.split(',').map((id) => id.trim())];
  program
    .command('trim')
    .summary("Fighters Legacy: calculate an aircraft's performance")
    .description(
      'Calculate the performance of a Fighters Legacy flight model, or test the model against its *.expect.toml file.',
    )
    .argument('<model>', 'a flight model, or its *.expect.toml file')
    .option('--expect <file>', 'test against this file instead of the one next to the model')
    .option(
      '--no-expect',
      'print the figures even if the model has expectations; giving any of the conditions below does the same',
    )
    .option('--altitude <metres>', 'the altitude above sea level (default: 0)', numberFrom(-1000, 100_000))
    .option('--mass <kg>', 'the mass with fuel and without stores (default: with full fuel)', numberFrom(0.001, 1e9))
    .option('--afterburner', 'use the afterburner, if there is one (default)')
    .option('--no-afterburner', 'fly at military power, without the afterburner')
    .option('--loadout <ids>', 'weapon ids separated by commas, one for each store; can be repeated', addIds)
    .option('--mach <n>', 'calculate turns at this Mach number instead of the best speed', numberFrom(0.001, 30))
    .option('--load-factor <g>', 'with --mach, also print the excess power at this load factor', numberFrom(0.001, 100))
    .addOption(baseOption())
    .addOption(limitOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl trim aircraft/hawk/hawk.toml',
        'fl trim aircraft/hawk/hawk.toml --altitude 5000 --no-afterburner --loadout demo:dart,demo:dart',
      ),
    )
    .action((path: string, options: Options) => run(path, options, terminal));
}

import { realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import {
  type Campaign,
  CampaignError,
  type CampaignState,
  campaign,
  campaignSave,
  type FillOptions,
  missionFor,
  nextMission,
  type Outcome,
  recordOutcome,
  type Simulation,
  type SimulationOptions,
  simulate,
  startCampaign,
} from '@fl/campaign';
import { isAuthorsFile, isCheckedForPlay, isMeantAsCampaign, packTopFrom, waitingStories } from '@fl/campaign/internal';
import { game, loadProject } from '@fl/content-pack';
import { type Diagnostic, type Document, type Frozen, type Project, valueAt } from '@fl/core';
import { counted, printable } from '@fl/core/internal';
import type { FileWrite } from '@fl/core/node';
import { RefusalError, UsageError } from '@fl/toolkit';
import { openBases } from '@fl/toolkit/internal/node';
import { findSource, type OpenOptions, open, openSource } from '@fl/toolkit/node';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { carryOut, dryRunOption } from '../changes';
import { examples } from '../help';
import { baseOption, collect, formatOption, limitOption } from '../options';
import type { Terminal } from '../terminal';

type CommonOptions = Pick<OpenOptions, 'base' | 'limits'> & { format: 'text' | 'json'; dryRun?: boolean };
type NextOptions = CommonOptions &
  FillOptions & { state: string; output: string; seed?: bigint; reached?: string[]; force?: boolean };

/** A campaign's pack. `prefix` turns its paths into the user's, and `inner` is the campaign's own. */
interface Pack {
  project: Project;
  prefix: string;
  inner: string;
}

function seed(text: string): bigint {
  if (!/^(\d{1,20}|0x[\da-f]{1,16})$/i.test(text) || BigInt(text) >= 2n ** 64n)
    throw new InvalidArgumentError('It must be a whole number from 0 to 2^64 - 1.');
  return BigInt(text);
}

function positive(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 999999.');
  return Number(text);
}

function share(text: string): number {
  if (text.trim() === '' || !(Number(text) >= 0 && Number(text) <= 1))
    throw new InvalidArgumentError('It must be a number from 0 to 1.');
  return Number(text);
}

function refuseErrors(document: Document, consequence: string): void {
  const errors = document.diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new RefusalError(`${document.path} has errors, so ${consequence}.`, errors, document);
}

async function readCampaign(path: string, { limits }: CommonOptions): Promise<Document<Campaign>> {
  const { bytes } = await openSource(path, { limits });
  if (!bytes)
    throw new UsageError(`${path} is a folder. Name the campaign file in it, such as missions/campaign.yaml.`);
  const document = campaign.parse(bytes, { path, limits });
  if (!isMeantAsCampaign(document))
    throw new UsageError(`${path} is not a campaign: it has no "story" key and no "dynamic" key.`);
  refuseErrors(document, 'it cannot be played');
  return document;
}

async function openPack(path: string, terminal: Terminal, options: CommonOptions): Promise<Pack> {
  const workspace = await open(path, options);
  const [file = path] = workspace.named;
  const around = workspace.projectOf(file);
  const isInPack = around?.project.game.id === game.id;
  const top = isInPack ? join(around.prefix, '.') : join(dirname(file), packTopFrom(basename(dirname(resolve(file)))));
  const tree = isInPack ? around.tree : (await openSource(top, options)).tree;
  if (!tree) throw new UsageError(`${top} is not a folder or an archive.`);
  const { bases, notes } = await openBases(top, { ...options, game });
  for (const note of notes) terminal.note(note);
  const project = await loadProject(tree, {
    limits: options.limits,
    base: bases.map((base) => base.tree),
    only: (await tree.list()).filter(isCheckedForPlay),
  });
  const prefix = isInPack ? around.prefix : `${top}/`.replace(/^\.\/$/, '');
  return { project, prefix, inner: relative(top, file).replaceAll('\\', '/') };
}

/** The state file, if there is one, and how to write its next value without disturbing the rest of it. */
async function openState(path: string, { limits }: CommonOptions) {
  const source = await findSource(path);
  if (source && !source.bytes) throw new UsageError(`${path} is a folder. --state takes a file, such as war.flsave.`);
  const document = source?.bytes?.length ? campaignSave.parse(source.bytes, { path, limits }) : undefined;
  if (document) refuseErrors(document, 'it was not changed');
  return {
    state: document?.value as Frozen<CampaignState> | undefined,
    write: (state: CampaignState): FileWrite => ({
      path,
      bytes: (document?.update(state) ?? campaignSave.parse(campaignSave.stringify(state))).bytes(),
      expected: source?.bytes ?? 'absent',
    }),
  };
}

function identityOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

function pathInPack({ prefix }: Pack, path: string): string {
  return relative(identityOf(prefix || '.'), identityOf(path)).replaceAll('\\', '/');
}

function inFolder(prefix: string, diagnostic: Diagnostic): Diagnostic {
  const related = diagnostic.related?.map((other) => ({ ...other, file: prefix + other.file }));
  return { ...diagnostic, file: prefix + diagnostic.file, ...(related && { related }) };
}

async function planSortie(terminal: Terminal, path: string, options: NextOptions) {
  const { output } = options;
  const rules = campaign.resolve(await readCampaign(path, options));
  if ([path, options.state].some((other) => identityOf(other) === identityOf(output)))
    throw new UsageError(`${output} cannot also be the output. Choose another name.`);
  const pack = await openPack(path, terminal, options);
  const saved = await openState(options.state, options);
  if (!options.force && output !== '-' && isAuthorsFile(pack.project.view, pack.inner, pathInPack(pack, output)))
    throw new RefusalError(`${output} is one of the pack's own files. Choose another name, or use --force.`);
  if (saved.state && options.seed !== undefined)
    terminal.note(`--seed has no effect, because ${options.state} has already started.`);

  const { state, mission } = nextMission(rules, saved.state ?? startCampaign(rules, options), options);
  if (!mission) {
    const waiting = waitingStories(state).map(({ id, trigger }) => `${id} waits for ${trigger}`);
    throw new RefusalError(`there is nothing left to fly${waiting.length > 0 ? `: ${waiting.join(', ')}` : ''}.`);
  }
  const prepared = missionFor(pack.project.view, rules, { mission, state }, options);
  for (const error of prepared.errors) terminal.show(inFolder(pack.prefix, error), prepared.source, 'stderr');
  if (prepared.errors.length > 0) throw new RefusalError(`${mission.id} cannot be flown, so nothing was written.`);

  const writes = [{ path: output, bytes: prepared.mission.bytes() }, saved.write(state)];
  return { writes, mission, title: valueAt(prepared.mission.value, ['name']) };
}

async function next(terminal: Terminal, path: string, options: NextOptions): Promise<void> {
  const { output } = options;
  const { plan, diff, noteChanges } = await carryOut(terminal, options, () => planSortie(terminal, path, options));
  noteChanges();
  if (output === '-') return;
  if (options.format === 'json') terminal.printJson({ ...plan.mission, output, diff });
  else terminal.print(printable(`${plan.mission.id}: ${plan.title}`));
}

async function planOutcome(path: string, outcome: Outcome, options: CommonOptions & { state: string }) {
  const rules = campaign.resolve(await readCampaign(path, options));
  const saved = await openState(options.state, options);
  if (!saved.state)
    throw new UsageError(`There is no saved campaign in ${options.state}. Start the campaign with fl campaign next.`);
  const state = recordOutcome(rules, saved.state, outcome);
  return { writes: [saved.write(state)], id: saved.state.pending, state };
}

async function record(
  terminal: Terminal,
  path: string,
  outcome: Outcome,
  options: CommonOptions & { state: string },
): Promise<void> {
  const { plan, diff, noteChanges } = await carryOut(terminal, options, () => planOutcome(path, outcome, options));
  noteChanges();
  const { sorties, completed = [] } = plan.state;
  if (options.format === 'json') terminal.printJson({ id: plan.id, outcome, sorties, completed, diff });
  else
    terminal.print(
      printable(
        `${plan.id}: ${outcome}. ${counted(sorties, 'sortie')} flown, ${counted(completed.length, 'story', 'stories')} won.`,
      ),
    );
}

function printSimulation(terminal: Terminal, { project, prefix }: Pack, result: Simulation): void {
  const { plays, sorties, roles, stories, neverReached, deadEnds, invalid } = result;
  const say = (line: string): void => terminal.print(printable(line));
  const when = (finding: { seed: number; plays: number }): string =>
    `in ${counted(finding.plays, 'play')}, first with seed ${finding.seed}`;
  for (const finding of invalid) {
    say(`Invalid ${when(finding)}: ${finding.mission}`);
    terminal.show(inFolder(prefix, finding.error), project.view.document(finding.error.file));
  }
  for (const end of deadEnds) {
    const waiting = end.waiting.length > 0 ? `, with ${end.waiting.join(', ')} still waiting` : '';
    say(`Dead end ${when(end)}: nothing to fly after ${end.after}${waiting}.`);
  }
  for (const id of neverReached) say(`Never reached: ${id}`);
  for (const [id, times] of Object.entries(stories))
    if (times > 0) say(`Story ${id}: reached in ${counted(times, 'play')}`);
  for (const [role, times] of Object.entries(roles)) say(`Role ${role || '(none)'}: ${counted(times, 'sortie')}`);
  const findings = [
    `${counted(neverReached.length, 'story', 'stories')} never reached`,
    counted(deadEnds.length, 'dead end'),
    counted(invalid.length, 'error'),
  ];
  say(`${counted(plays, 'play')}, ${counted(sorties, 'sortie')}: ${findings.join(', ')}.`);
}

async function playThrough(
  terminal: Terminal,
  path: string,
  options: CommonOptions & SimulationOptions,
): Promise<void> {
  const rules = campaign.resolve(await readCampaign(path, options));
  const pack = await openPack(path, terminal, options);
  const result = simulate(pack.project, rules, options);
  const invalid = result.invalid.map((finding) => ({ ...finding, error: inFolder(pack.prefix, finding.error) }));
  if (options.format === 'json') terminal.printJson({ ...result, invalid });
  else printSimulation(terminal, pack, result);
  if (invalid.length + result.deadEnds.length > 0) terminal.status = 1;
}

/** Reports a `CampaignError` as a refusal, with exit status 1. */
function refusing(work: Promise<void>): Promise<void> {
  return work.catch((error) =>
    Promise.reject(error instanceof CampaignError ? new RefusalError(error.message) : error),
  );
}

export function register(program: Command, terminal: Terminal): void {
  const group = program
    .command('campaign')
    .summary('Fighters Legacy: test a campaign without the game')
    .description('Play through a Fighters Legacy campaign without starting the game.')
    .addHelpText(
      'after',
      examples(
        'fl campaign next missions/war.yaml --state war.flsave -o sortie.yaml',
        'fl campaign record missions/war.yaml success --state war.flsave',
        'fl campaign simulate missions/war.yaml',
      ),
    );
  const subcommand = (name: string): Command =>
    group
      .command(name)
      .argument('<campaign>', 'the campaign file, inside its pack')
      .addOption(formatOption())
      .addOption(limitOption());
  const generating = (name: string): Command =>
    subcommand(name)
      .option(
        '--reached <tag>',
        'treat this frontline_reaches tag as reached, as the host would report it; can be repeated',
        collect,
      )
      .addOption(
        new Option('--fills <rules>', 'how to fill in templates: as the game does, or as their headers declare')
          .choices(['game', 'declared'])
          .default('game'),
      )
      .addOption(baseOption());

  generating('next')
    .summary('write the next mission')
    .description('Write the next mission. You get the same mission again until you record its outcome.')
    .requiredOption('--state <file>', 'the .flsave file; if it does not exist, a new campaign starts')
    .requiredOption('-o, --output <file>', 'where to write the mission, or - for standard output')
    .option('--seed <number>', 'start the campaign with this seed instead of the one that the game uses', seed)
    .option('--force', "write the output even if it replaces one of the pack's own files")
    .addOption(dryRunOption())
    .addHelpText('after', examples('fl campaign next missions/war.yaml --state war.flsave -o sortie.yaml --seed 7'))
    .action((path: string, options: NextOptions) => refusing(next(terminal, path, options)));
  subcommand('record')
    .summary('record how the mission ended')
    .description('Record the outcome of the mission that fl campaign next wrote last.')
    .addArgument(new Argument('<outcome>', 'how the mission ended').choices(['success', 'failure', 'abandon']))
    .requiredOption('--state <file>', 'the .flsave file')
    .addOption(dryRunOption())
    .addHelpText('after', examples('fl campaign record missions/war.yaml failure --state war.flsave'))
    .action((path: string, outcome: Outcome, options) => refusing(record(terminal, path, outcome, options)));
  generating('simulate')
    .summary('play the campaign many times and report problems')
    .description(
      'Play the campaign many times, each with a different seed. Report dead ends, invalid sorties and stories that are never reached.',
    )
    .option('--seeds <count>', 'how many times to play, with seeds 1, 2, 3 and so on (default: 100)', positive)
    .option('--sorties <count>', 'stop each play after this many sorties (default: 20)', positive)
    .option('--win-rate <chance>', 'the chance of winning each mission, from 0 to 1 (default: 0.75)', share)
    .addHelpText('after', examples('fl campaign simulate missions/war.yaml --seeds 500 --win-rate 0.5'))
    .action((path: string, options) => refusing(playThrough(terminal, path, options)));
}

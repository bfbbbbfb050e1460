import type { Document } from '@fl/core';
import { isMisread, printable } from '@fl/core/internal';
import { type ResearchPath, researchPath, type TechFile, techTree } from '@fl/sots-data';
import { RefusalError, UsageError } from '@fl/toolkit';
import { type OpenOptions, open } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { mentionErrors } from '../file-errors';
import { examples } from '../help';
import { baseOption, formatOption, limitOption } from '../options';
import type { Terminal } from '../terminal';

interface Options extends OpenOptions {
  race: string;
  format: string;
}

const LOADED_TREE = 'TechTree/MasterTechList.tech';

/** The tech file that was named, or else the one that the game loads from the mod or its bases. */
async function findTree(path: string, options: Options): Promise<[file: string, tree: Document]> {
  const workspace = await open(path, options);
  const [named = ''] = workspace.named;
  const document = workspace.documents.get(named);
  if (document?.format.id === techTree.id) return [named, document];
  const trees = workspace.projects.flatMap(({ prefix, project: { view } }): [string, Document][] => {
    const tree = view.document(LOADED_TREE);
    if (tree?.format.id !== techTree.id) return [];
    return [[view.layerOf(LOADED_TREE) === 0 ? prefix + tree.path : tree.path, tree]];
  });
  const [first, second] = trees;
  if (!first) throw new UsageError(`${path} has no ${LOADED_TREE}. Name a mod, or add the game's data with --base.`);
  if (second) throw new UsageError(`${path} contains several mods. Name one tech file, such as ${first[0]}.`);
  return first;
}

function findPath(tree: Document, tech: string, race: string): ResearchPath {
  try {
    return researchPath(tree as Document<TechFile>, tech, race);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

/** Rounding must not make a chance look certain or impossible. */
function asPercent(chance: number): string {
  const rounded = Number((100 * chance).toFixed(2));
  if (rounded === 100 && chance < 1) return 'over 99.99%';
  return rounded === 0 && chance > 0 ? 'under 0.01%' : `${rounded}%`;
}

function printPath(terminal: Terminal, { rp, chance, path, estimated }: ResearchPath, tech: string, race: string) {
  if (rp === undefined) return terminal.print(printable(`${race} can never research ${tech}.`));
  const nameWidth = path.reduce((widest, step) => Math.max(widest, step.tech.length), 'tech'.length);
  const rpWidth = Math.max(String(rp).length, 'total'.length);
  const line = (name: string, cost: number | string, total: number | string, from: string): string =>
    printable([name.padEnd(nameWidth), `${cost}`.padStart(rpWidth), `${total}`.padStart(rpWidth), from].join('  '));
  if (path.length > 0) terminal.print(terminal.colours.bold(line('tech', 'RP', 'total', 'allowed by')));
  let total = 0;
  for (const step of path) {
    total += step.rp;
    terminal.print(line(step.tech, step.rp, total, step.from));
  }
  const cost = `${estimated.includes('rp') ? 'at most ' : ''}${rp} RP`;
  const share = `${estimated.includes('chance') ? 'about ' : ''}${asPercent(chance)}`;
  terminal.print(printable(`${tech} costs ${race} ${cost}, and can be researched in ${share} of games.`));
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('tech')
    .summary('Sword of the Stars: find the cheapest way to a tech')
    .description('Answer questions about a Sword of the Stars tech tree.')
    .command('path')
    .summary('show the cheapest way to research a tech')
    .description('Show the cheapest order of research for a tech, and the chance that the tech is available in a game.')
    .argument('<mod>', 'a mod, or a .tech file')
    .argument('<tech>', 'a tech such as DRV_Fusn, or a group such as GRP_TORPS')
    .requiredOption('--race <race>', 'Human, Hiver, Tarkas, Liir, Zuul or Morrigi')
    .addOption(baseOption())
    .addOption(limitOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl tech path my-mod DRV_Fusn --race Human',
        'fl tech path my-mod GRP_TORPS --race Zuul --base sots.gob --format json',
      ),
    )
    .action(async (root: string, tech: string, options: Options) => {
      const [file, tree] = await findTree(root, options);
      if (tree.unread.length > 0 || isMisread(tree)) {
        mentionErrors(terminal, [[file, tree]]);
        throw new RefusalError(`${file} could be read only in part, so the figures would be wrong.`);
      }
      const found = findPath(tree, tech, options.race);
      // A cost or chance that could not be read changes the figures.
      const misread = tree.diagnostics.filter(({ severity, unresolved }) => severity === 'error' && !unresolved);
      if (misread.length > 0)
        terminal.note(`${file} has errors that may change these figures. Run fl check to see them.`);
      if (options.format === 'json') terminal.printJson({ ...found, rp: found.rp ?? null });
      else printPath(terminal, found, tech, options.race);
    });
}

import { dirname } from 'node:path';
import type { Leftovers } from '@fl/aetheria-entity/internal';
import type { Lowered } from '@fl/aetheria-entity/lower';
import { equal, memoryTree } from '@fl/core';
import { counted } from '@fl/core/internal';
import type { FileWrite } from '@fl/core/node';
import { RefusalError, UsageError } from '@fl/toolkit';
import { findSource } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { carryOut, dryRunOption } from '../changes';
import { examples } from '../help';
import { formatOption, limitOption, openArgument, type ReadingOptions } from '../options';
import type { Terminal } from '../terminal';

interface LowerFlags extends ReadingOptions {
  output: string;
  force?: boolean;
  prune?: boolean;
  dryRun?: boolean;
  format: string;
}

const outputPath = (name: string, { output }: LowerFlags): string => `${output.replace(/[/\\]$/, '')}/${name}`;

/** Only what differs is written. Entities may share a folder, so one's package must not replace another's. */
async function planWrites({ files, packages }: Lowered, flags: LowerFlags): Promise<FileWrite[]> {
  const { assetIdIn } = await import('@fl/aetheria-entity/internal');
  const writes: FileWrite[] = [];
  for (const [name, bytes] of files) {
    const path = outputPath(name, flags);
    const old = (await findSource(path, flags))?.bytes;
    if (old && equal(old, bytes)) continue;
    const assetId = packages.find((prefab) => prefab.path === name)?.package.Metadata.asset_id;
    if (old && assetId !== undefined && assetIdIn(old) !== assetId && !flags.force) {
      throw new RefusalError(`${path} is not a package of ${assetId}. Choose another folder, or use --force.`);
    }
    writes.push({ path, bytes, expected: old ?? 'absent' });
  }
  return writes;
}

/** With `--prune`, deletes what earlier runs left. Otherwise records those files, so that a later run can prune them. */
function planLeftovers(
  { unused, record }: Leftovers,
  flags: LowerFlags,
): { deletions: FileWrite[]; records: FileWrite[] } {
  const pruned = flags.prune ? [...unused] : [];
  const deletions = pruned.map(([name, expected]) => ({ path: outputPath(name, flags), bytes: undefined, expected }));
  const bytes = flags.prune ? undefined : record.after;
  const write: FileWrite = { path: outputPath(record.path, flags), bytes, expected: record.before ?? 'absent' };
  return { deletions, records: equal(bytes, record.before) ? [] : [write] };
}

function noteLeftovers(terminal: Terminal, { unused, doubtful }: Leftovers, flags: LowerFlags): void {
  if (flags.prune) {
    for (const name of doubtful)
      terminal.note(`Kept ${outputPath(name, flags)}: it was edited, or fl has no record of writing it.`);
  } else if (unused.size > 0)
    terminal.note(
      `Earlier runs left ${counted(unused.size, 'file')} that this run does not write. Add --prune to delete old files.`,
    );
}

async function lowerEntity(terminal: Terminal, file: string, flags: LowerFlags): Promise<void> {
  const { path, bytes } = await openArgument(file, terminal, flags);
  if (!bytes) throw new UsageError(`${path} is a folder. Name a .blend file in it.`);
  const [{ parse }, { lower }, { findLeftovers }] = await Promise.all([
    import('@fl/aetheria-entity'),
    import('@fl/aetheria-entity/lower'),
    import('@fl/aetheria-entity/internal'),
  ]);
  const folder = path === '' ? undefined : (await findSource(dirname(path), flags))?.tree;
  const lowered = await lower(parse(bytes, { path, limits: flags.limits }), { folder });
  const { ok, diagnostics, packages, files } = lowered;
  const { plan, diff, noteChanges } = await carryOut(terminal, flags, async () => {
    const written = await planWrites(lowered, flags);
    const earlier = ok ? (await findSource(flags.output, flags))?.tree : undefined;
    const leftovers = await findLeftovers(lowered, earlier ?? memoryTree({}));
    const { deletions, records } = planLeftovers(leftovers, flags);
    return { writes: [...written, ...deletions, ...records], written, deletions, leftovers };
  });
  const { written, deletions, leftovers } = plan;

  if (!ok) terminal.status = 1;
  const summaries = packages.map(({ path, package: prefab }) => ({
    path,
    id: prefab.PrefabId,
    hash: prefab.ContentHash,
  }));
  if (flags.format === 'json') {
    terminal.printJson({
      packages: summaries,
      files: [...files.keys()],
      written: written.map(({ path }) => path),
      deleted: deletions.map(({ path }) => path),
      diagnostics,
      diff,
    });
    return;
  }
  if (!ok) throw new RefusalError(`${path || 'The input'} has errors, so nothing was written.`, diagnostics);
  for (const diagnostic of diagnostics) terminal.show(diagnostic, undefined, 'stderr');
  for (const { path, hash } of summaries) terminal.print(`${hash}  ${path}`);
  noteChanges();
  noteLeftovers(terminal, leftovers, flags);
  terminal.note(
    `Lowered ${counted(packages.length, 'package')} to ${flags.output}; ${flags.dryRun ? 'would write' : 'wrote'} ${written.length} of ${counted(files.size, 'file')}.`,
  );
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('aetheria')
    .summary('Aetheria: turn a Blender entity into prefab packages')
    .description('Turn an Aetheria entity into prefab packages.')
    .command('lower')
    .summary('write one prefab package for each variant')
    .description(
      'Write one prefab package for each variant, with the meshes, textures and clips that the variants share.',
    )
    .argument('<file>', "the entity's .blend file, or - for standard input")
    .requiredOption('-o, --output <folder>', 'the folder to write the packages to')
    .option('--force', 'replace an existing file even if it is not a package of this entity')
    .option('--prune', 'delete packages and artifacts from earlier runs that this run does not write')
    .addOption(dryRunOption())
    .addOption(limitOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl aetheria lower skiff.blend -o build/skiff',
        'fl aetheria lower skiff.blend -o build/skiff --prune',
        'fl aetheria lower skiff.blend -o build/skiff --format json',
      ),
    )
    .action((file: string, flags: LowerFlags) => lowerEntity(terminal, file, flags));
}

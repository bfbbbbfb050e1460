import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { commandOf } from './command';
import { commandOutline, formatIds } from './command-outline';
import { writeFiles } from './files';
import { damagedInputs, exampleInputs, folderInputs, sampleInputs } from './inputs';
import { libraryOutline, readModules } from './library-outline';
import { Recorder, recordCodes } from './recorder';
import { type Inputs, type Recording, readRecordings, readSurface, releases, writeRelease } from './release';

const USAGE = `npm run compat -- record CHECKOUT [FOLDER...]   record a release, with these projects as further inputs
npm run compat -- surface RELEASE               print what a release offered
npm run compat -- unpack RELEASE NAME FOLDER    write out one recording, to look into a failed test`;

/** The first file of each text format, damaged in several ways. */
function damagedCopies(recordings: readonly Recording[]): Inputs[] {
  const byFormat = new Map<string, Inputs[]>();
  for (const { files, stored } of recordings.filter(({ name }) => !name.includes('broken'))) {
    for (const document of stored) {
      if (document.kind !== 'json' || document.as || byFormat.has(document.format)) continue;
      const bytes = files[document.of] ?? '';
      if (!bytes.includes('\0')) byFormat.set(document.format, damagedInputs(document.format, document.of, bytes));
    }
  }
  return [...byFormat.values()].flat();
}

async function record(checkout: string, folders: readonly string[]): Promise<void> {
  const release = execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], { cwd: checkout, encoding: 'utf8' }).trim();
  if (releases().includes(release)) throw new Error(`${release} has a record already, which must not change.`);
  const fl = await commandOf(checkout);
  const recorder = new Recorder(fl);
  const recordings = [await recordCodes(fl)];
  const add = async (all: readonly Inputs[]): Promise<void> => {
    for (const { name, files } of all)
      if (!recordings.some((other) => other.name === name)) recordings.push(await recorder.record({ name, files }));
  };
  await add(sampleInputs(checkout));
  await add(folders.map((folder) => folderInputs(folder)));
  await add(await exampleInputs(checkout));
  await add(damagedCopies(recordings));
  await add(releases().flatMap(readRecordings));

  const kept = recordings.filter(({ stored }) => stored.length > 0);
  writeRelease(release, { libraries: libraryOutline(readModules(checkout)), commands: await commandOutline(fl) }, kept);
  const stored = kept.flatMap((recording) => recording.stored);
  const covered = stored.map((item) => item.kind === 'json' && item.format);
  for (const reason of recorder.dropped) console.log(`Left out, since the release fails it too: ${reason}`);
  for (const id of await formatIds(fl)) if (!covered.includes(id)) console.log(`No input gave a document of ${id}.`);
  console.log(`Recorded ${stored.length} things that ${release} stored, from ${kept.length} sets of files.`);
}

function unpack(release: string, name: string, folder: string): void {
  const recording = readRecordings(release).find((other) => other.name === name);
  if (!recording) throw new Error(`${release} has no recording named "${name}".`);
  writeFiles(folder, recording.files);
  for (const [index, stored] of recording.stored.entries()) {
    const target = resolve(folder, 'stored', stored.kind);
    if ('files' in stored) writeFiles(target, stored.files);
    else writeFiles(target, { [`${stored.of}.${index}.${stored.kind}`]: stored.bytes });
  }
}

const [verb, first, ...rest] = process.argv.slice(2);
const [name, folder] = rest;
if (verb === 'record' && first) await record(resolve(first), rest);
else if (verb === 'surface' && first) console.log(JSON.stringify(readSurface(first), undefined, 1));
else if (verb === 'unpack' && first && name && folder) unpack(first, name, folder);
else {
  console.error(USAGE);
  process.exitCode = 2;
}

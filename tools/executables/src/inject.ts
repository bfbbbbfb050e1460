// Puts Node's "blob" of script and assets into a copy of Node.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';
import { version } from '../../../packages/apps/cli/package.json';

const RESOURCE = 'NODE_SEA_BLOB';
/** Node looks for a blob when the digit after this text is 1. */
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';
const RAW_DATA = 10;
const ENGLISH = { lang: 1033, codepage: 1200 };

/** A Node that is only a launcher for a shared library has no fuse. */
export function isSelfContained(node: string): boolean {
  return readFileSync(node).includes(`${FUSE}:0`);
}

export function injectIntoElf(node: string, blob: string, output: string): void {
  copyFileSync(node, output);
  chmodSync(output, 0o755);
  const postject = createRequire(import.meta.url).resolve('postject/dist/cli.js');
  execFileSync(process.execPath, [postject, output, RESOURCE, blob, '--sentinel-fuse', FUSE], { stdio: 'pipe' });
}

/** What Explorer and the Task Manager call the program. */
function rename({ entries }: NtExecutableResource): void {
  for (const info of Resource.VersionInfo.fromEntries(entries)) {
    for (const language of info.getAllLanguagesForStringValues()) info.removeAllStringValues(language);
    info.setStringValues(ENGLISH, { ProductName: 'fl', FileDescription: 'fl', OriginalFilename: 'fl.exe' });
    info.setFileVersion(version, ENGLISH.lang);
    info.setProductVersion(version, ENGLISH.lang);
    info.outputToResourceEntries(entries);
  }
}

/** postject would leave Node's name and its signature, which no longer fits, so this edits the resources itself. */
export function injectIntoExe(node: string, blob: string, output: string): void {
  const program = NtExecutable.from(readFileSync(node), { ignoreCert: true });
  const resources = NtExecutableResource.from(program);
  resources.entries.push({ type: RAW_DATA, id: RESOURCE, ...ENGLISH, bin: new Uint8Array(readFileSync(blob)).buffer });
  rename(resources);
  resources.outputResource(program);
  const bytes = Buffer.from(program.generate());
  bytes.write(`${FUSE}:1`, bytes.indexOf(`${FUSE}:0`));
  writeFileSync(output, bytes);
}

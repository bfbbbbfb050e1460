import { createArchive } from '@fl/archive';
import { nameOf } from '../paths';
import type { Download } from '../protocol';
import type { Session } from './session';

function download(path: string, bytes: Uint8Array): Download {
  // With any other type a browser may add an extension to the name.
  const contents = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' });
  return { name: nameOf(path), contents };
}

function zipped(name: string, files: ReadonlyMap<string, Uint8Array>): Download {
  return download(`${name}.zip`, createArchive('zip', files));
}

export async function file({ workspace }: Session, path: string): Promise<Download> {
  return download(path, await workspace.read(path));
}

export async function changes({ work }: Session): Promise<Download> {
  const files = [...(await work.changedOnDisk())].flatMap(([path, bytes]) => (bytes ? [[path, bytes] as const] : []));
  return zipped(`${work.source.name}-changes`, new Map(files));
}

/** What was opened, with its changes: the file or archive itself, or a folder as a zip. */
export async function everything({ work, tell }: Session): Promise<Download> {
  const tree = await work.tree();
  const paths = await tree.list();
  const [only] = paths;
  if (!work.source.isFolder && only && paths.length === 1) return download(only, await tree.read(only));
  const files = new Map<string, Uint8Array>();
  for (const path of paths) {
    files.set(path, await tree.read(path));
    tell({ doing: 'Packing', done: files.size, total: paths.length });
  }
  return zipped(work.source.name, files);
}

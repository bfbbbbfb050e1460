import type { Source } from './protocol';
import { type PackedSample, type Sample, sampleModule } from './samples';

const NOT_CONTENT = /(^|\/)(\.git|\.hg|\.svn|node_modules)(\/|$)/;

/** A file; or with no blob, a folder that is not opened or has nothing in it. */
type Found = readonly [path: string, blob?: Blob];

/** One file stands for itself, and one folder gives its name to what is in it. */
function sourceOf(all: readonly Found[]): Source {
  const files: [string, Blob][] = [];
  const skipped = new Set<string>();
  for (const [path, blob] of all) {
    const match = NOT_CONTENT.exec(path);
    if (match) skipped.add(path.slice(0, match.index + match[0].length));
    else if (blob) files.push([path, blob]);
    else skipped.add(path);
  }
  const first = files[0]?.[0];
  if (first === undefined) throw new Error('No files were found. Choose a file, a folder or an archive.');
  const folder = first.slice(0, first.indexOf('/') + 1);
  if (folder && files.every(([path]) => path.startsWith(folder))) {
    const inside = files.map(([path, blob]) => [path.slice(folder.length), blob] as const);
    const leftOut = [...skipped].map((path) => (path.startsWith(folder) ? path.slice(folder.length) : path));
    return { name: folder.slice(0, -1), isFolder: true, files: new Map(inside), leftOut };
  }
  return {
    name: files.length > 1 ? 'files' : first,
    isFolder: files.length > 1,
    files: new Map(files),
    leftOut: [...skipped],
  };
}

export async function pickedSource(files: readonly File[]): Promise<Source> {
  return sourceOf(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

async function filesBelow(entry: FileSystemEntry): Promise<Found[]> {
  const path = entry.fullPath.slice(1) + (entry.isDirectory ? '/' : '');
  if (NOT_CONTENT.test(entry.name)) return [[path]];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[path, file]];
  }
  // A reader gives a hundred entries at a time, and then none.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const read = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let batch = await read(); batch.length > 0; batch = await read()) entries.push(...batch);
  if (entries.length === 0) return [[path]];
  return (await Promise.all(entries.map(filesBelow))).flat();
}

/** Must be called while the drop is being handled: the browser empties `transfer` afterwards. */
export async function droppedSource(transfer: DataTransfer): Promise<Source> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return pickedSource([...transfer.files]);
  return sourceOf((await Promise.all(entries.map(filesBelow))).flat());
}

export async function sampleSource(sample: Sample): Promise<Source> {
  const address = new URL(sampleModule(sample), document.baseURI).href;
  const packed: PackedSample = (await import(/* @vite-ignore */ address)).default;
  const blobOf = (base64: string) => new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]);
  const files = new Map(packed.map(([path, base64]) => [path, blobOf(base64)]));
  return { name: sample.folder, isFolder: true, files, opens: sample.opens };
}

import type { Source } from './protocol';
import { type PackedSample, type Sample, sampleModule } from './samples';

const NOT_CONTENT = /(^|\/)(\.git|\.hg|\.svn|node_modules)(\/|$)/;

/** One file stands for itself, and one folder gives its name to what is in it. */
function sourceOf(all: readonly (readonly [string, Blob])[]): Source {
  const files = all.filter(([path]) => !NOT_CONTENT.test(path));
  const first = files[0]?.[0];
  if (first === undefined) throw new Error('There are no files in that. Choose a file, a folder or an archive.');
  const folder = first.slice(0, first.indexOf('/') + 1);
  if (folder && files.every(([path]) => path.startsWith(folder))) {
    const inside = files.map(([path, blob]) => [path.slice(folder.length), blob] as const);
    return { name: folder.slice(0, -1), isFolder: true, files: new Map(inside) };
  }
  return { name: files.length > 1 ? 'files' : first, isFolder: files.length > 1, files: new Map(files) };
}

export async function pickedSource(files: readonly File[]): Promise<Source> {
  return sourceOf(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

async function filesBelow(entry: FileSystemEntry): Promise<[string, Blob][]> {
  if (NOT_CONTENT.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  // A reader gives a hundred entries at a time, and then none.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const read = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let batch = await read(); batch.length > 0; batch = await read()) entries.push(...batch);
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

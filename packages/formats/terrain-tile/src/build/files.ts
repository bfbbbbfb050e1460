/** The input files of a build, on disk or in memory. They may be far larger than memory, so they are read in parts. */
export interface Files {
  sizeOf(path: string): number;
  /** A copy of part of a file, or of as much of that part as there is. Throws a `FileError`. */
  readRange(path: string, offset: number, length: number): Uint8Array<ArrayBuffer>;
}

export function memoryFiles(files: ReadonlyMap<string, Uint8Array>): Files {
  return {
    sizeOf: (path) => files.get(path)?.length ?? 0,
    readRange: (path, offset, length) => new Uint8Array(files.get(path)?.subarray(offset, offset + length) ?? []),
  };
}

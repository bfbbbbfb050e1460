/** The folders that a path is in, outermost first, and then the path itself. */
export function pathPrefixes(path: string): string[] {
  return [...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)), path];
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

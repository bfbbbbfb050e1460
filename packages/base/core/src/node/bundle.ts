/** What code knows of the bundle that it runs in. The command's loader provides it. */
export interface Bundle {
  /** A hash of all its code, for the keys of caches. */
  version: string;
  /** The script of a worker thread, by the name of its program's file, such as `terrain-worker.js`. */
  threadScript(name: string): string | undefined;
}

declare const flBundle: Bundle | undefined;

/** The bundle that this code is part of, or `undefined` in a library or a plug-in. */
export function currentBundle(): Bundle | undefined {
  return typeof flBundle === 'undefined' ? undefined : flBundle;
}

import type { Session } from './session';

/**
 * The worker's modules that are loaded when first called. Each exports functions that take the session first, and the
 * page calls one as `worker.callPart('json', 'write', path)`.
 */
export const PARTS = {
  assist: () => import('./assist'),
  base: () => import('./base'),
  changes: () => import('./changes'),
  downloads: () => import('./downloads'),
  files: () => import('./files'),
  folder: () => import('./folder'),
  json: () => import('./json'),
  level: () => import('../level/worker'),
  merge: () => import('./merge'),
  raster: () => import('../raster/worker'),
  storage: () => import('./storage'),
  table: () => import('../table/worker'),
};

export type PartName = keyof typeof PARTS;
export type Parts = { [Name in PartName]: Awaited<ReturnType<(typeof PARTS)[Name]>> };
export type PartArguments<Call> = Call extends (session: Session, ...args: infer Args) => unknown ? Args : never;
export type PartResult<Call> = Call extends (...args: never[]) => infer Result ? Awaited<Result> : never;

/** What the samples of a land-cover tile mean. The codes are ESA WorldCover's. */
export const LAND_COVER_CLASSES: ReadonlyMap<number, string> = new Map([
  [0, 'no data'],
  [10, 'trees'],
  [20, 'shrub'],
  [30, 'grass'],
  [40, 'crops'],
  [50, 'built-up'],
  [60, 'bare'],
  [70, 'snow'],
  [80, 'water'],
  [90, 'wetland'],
  [95, 'mangrove'],
  [100, 'moss'],
]);

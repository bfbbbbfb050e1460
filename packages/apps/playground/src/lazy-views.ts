import type { LazyView } from './host';

/** The inspector's further tabs, in order. A view's half in the worker is listed in `worker/parts.ts`. */
export const LAZY_VIEWS: readonly LazyView[] = [
  {
    id: 'map',
    label: 'Map',
    appliesTo: ({ formatId = '' }) => ['frontline-png', 'terrain-tile', 'terrain-land-cover'].includes(formatId),
    isFirstChoice: true,
    load: () => import('./raster/view'),
  },
  {
    id: 'level',
    label: '3D',
    appliesTo: ({ formatId = '' }) => ['tfem', 'lev', 'lvt', 'lvb'].includes(formatId),
    load: () => import('./level/view'),
  },
  { id: 'table', label: 'Table', appliesTo: ({ text }) => text !== undefined, load: () => import('./table/view') },
];

import type { LazyView } from './host';

/** The inspector's further tabs, in order. A view's half in the worker is listed in `worker/parts.ts`. */
export const LAZY_VIEWS: readonly LazyView[] = [];

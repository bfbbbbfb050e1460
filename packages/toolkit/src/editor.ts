export { completionsAt } from './editor/completion/complete';
export type { Completion } from './editor/completion/trial';
export { type Hover, hoverAt } from './editor/hover';
export { type OutlineItem, outlineOf } from './editor/outline';
export { spanOfPath } from './editor/picture-source';
export { definitionsOf, symbolAt } from './editor/places';

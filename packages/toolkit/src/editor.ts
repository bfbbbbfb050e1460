export { type Completion, completionsAt } from './editor/completion';
export { type Hover, hoverAt } from './editor/hover';
export { type OutlineItem, outlineOf } from './editor/outline';
export { symbolAt } from './editor/places';

export type { OpenFile, Problems } from './editor/room';
export { EditorSession, type EditorSessionOptions } from './editor/session';
export type { ShownFile } from './editor/shown-file';

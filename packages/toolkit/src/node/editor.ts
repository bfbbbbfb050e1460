export type { OpenFile, Problems } from '../editor/node/open-file';
export { EditorSession, type EditorSessionOptions } from '../editor/node/session';
export type { ShownFile } from '../editor/node/shown-file';

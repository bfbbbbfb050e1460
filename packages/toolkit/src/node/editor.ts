export type { OpenFile, Problems } from '../editor/node/open-file';
export type { Picture } from '../editor/node/picture';
export { EditorSession, type EditorSessionOptions } from '../editor/node/session';
export type { ShownFile } from '../editor/node/shown-file';

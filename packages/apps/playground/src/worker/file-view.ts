import { byteOrderMark } from '@fl/core/internal';
import type { Workspace } from '@fl/toolkit';
import type { FileView } from '../protocol';

const LARGEST_UNKNOWN_TEXT = 2 ** 22;

/** A file that no format claims is only shown, so a guess at its encoding does no harm. */
function guessText(bytes: Uint8Array): string | undefined {
  if (bytes.length > LARGEST_UNKNOWN_TEXT || bytes.includes(0)) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? new TextDecoder('windows-1252').decode(bytes) : text;
}

export async function fileViewOf(workspace: Workspace, path: string): Promise<FileView> {
  const original = workspace.buffers.get(path)?.savedDocument;
  // An edit can leave too little of a file to recognise it by, and it must stay editable all the same.
  const document = workspace.documents.get(path) ?? original?.format.parse(await workspace.read(path));
  if (!document) {
    // Why a file cannot be read is among its problems.
    const text = await workspace.read(path).then(guessText, () => undefined);
    return { path, format: undefined, text, encoding: undefined, hasByteOrderMark: false, hasPicture: false };
  }
  const { format } = document;
  return {
    path,
    format: format.title,
    text: format.isText ? document.text : undefined,
    encoding: (original ?? document).encoding,
    hasByteOrderMark: format.isText && byteOrderMark(document.bytes()) !== undefined,
    hasPicture: format.render !== undefined,
  };
}

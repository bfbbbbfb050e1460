import { type Document, equal } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { byteOrderMark } from '@fl/core/internal';
import type { FileView } from '../protocol';
import { whyUnread } from './unusable';
import type { Work } from './work';

const LARGEST_UNKNOWN_TEXT = 2 ** 22;

/** A file that no format claims is only shown, so a guess at its encoding does no harm. */
function guessText(bytes: Uint8Array): string | undefined {
  if (bytes.length > LARGEST_UNKNOWN_TEXT || bytes.includes(0)) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes('\ufffd') ? new TextDecoder('windows-1252').decode(bytes) : text;
}

export function isWritable(document: Document): boolean {
  const { reading } = subjectOf(document);
  return reading !== undefined && !reading.isReadOnly;
}

export async function fileViewOf(work: Work, path: string): Promise<FileView> {
  const { workspace } = work;
  const document = await work.document(path);
  const format = document?.format;
  const gameId = workspace.projectOf(path)?.project.game.id;
  const about = { path, format: format?.title, formatId: format?.id, gameId, hasPicture: format?.render !== undefined };
  if (!document) {
    // Why a file cannot be read is among its problems.
    const bytes = await workspace.read(path).catch(() => undefined);
    const text = bytes && guessText(bytes);
    // A file that was made here starts with nothing to recognise it by.
    const isOwn = work.edits.files.has(path) && !work.edits.origins.has(path);
    const isEditable = isOwn && text !== undefined && equal(new TextEncoder().encode(text), bytes);
    return {
      ...about,
      text,
      encoding: isEditable ? 'utf-8' : undefined,
      hasByteOrderMark: false,
      isWritable: false,
      readError: whyUnread(work, path),
    };
  }
  const { isText } = document.format;
  return {
    ...about,
    isWritable: isWritable(document),
    readError: undefined,
    text: isText ? document.text : undefined,
    encoding: (work.originalDocument(path) ?? document).encoding,
    hasByteOrderMark: isText && byteOrderMark(document.bytes()) !== undefined,
  };
}

/** The file that is most worth seeing. */
export function firstToShow({ source, workspace, paths }: Work): string {
  const documents = [...workspace.documents];
  const candidates = [
    source.opens,
    workspace.diagnostics.find(({ severity }) => severity === 'error')?.file,
    documents.find(([, { format }]) => format.render && format.isText)?.[0],
    documents.find(([, { format }]) => format.isText)?.[0],
    documents[0]?.[0],
  ];
  return candidates.find((path) => path && workspace.documents.has(path)) ?? [...paths][0] ?? '';
}

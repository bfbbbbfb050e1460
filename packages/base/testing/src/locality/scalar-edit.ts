import { type Document, EditError, equal, formatPath, type Path, type Value, valueAt } from '@fl/core';
import { isList, lineEnd, lineStart, setKey } from '@fl/core/format';
import { byteOrderMark } from '@fl/core/internal';
import { LawViolation } from '../law';

function withValue(document: Document, path: Path, value: Value | undefined): Document {
  return document.edit((draft) => setKey(valueAt(draft, path.slice(0, -1)) as object, String(path.at(-1)), value));
}

/** Whether an edit kept a text's encoding and byte order mark. */
export function keepsEncoding(before: Document, after: Document): boolean {
  const hasMark = (document: Document): boolean => byteOrderMark(document.bytes()) !== undefined;
  // A file with no mark is detected by its accents. When the last one is removed, the same bytes get another encoding.
  const isInDoubt =
    after.bytes().length === after.text.length &&
    (/\p{Surrogate}/u.test(before.text) || !/\P{ASCII}/u.test(after.text));
  return hasMark(before) === hasMark(after) && (before.encoding === after.encoding || isInDoubt);
}

/**
 * Law 4, for one scalar: setting it changes nothing outside its own lines, and keeps the encoding and the comments.
 * Gives the edited document, or `undefined` when the format refuses that value.
 */
export function checkLocalEdit(document: Document, path: Path, value: Value): Document | undefined {
  const result = tryScalarEdit(document, path, value);
  return result instanceof EditError ? undefined : result;
}

/** Like `checkLocalEdit`, but gives the refusal. */
export function tryScalarEdit(document: Document, path: Path, value: Value): Document | EditError {
  let edited: Document;
  try {
    edited = withValue(document, path, value);
  } catch (error) {
    if (error instanceof EditError) return error;
    throw error;
  }
  const fail = (detail: string): never => {
    throw new LawViolation('edits are local', `setting ${formatPath(path)} ${detail}`);
  };
  const reread = document.format.parse(edited.bytes().slice(), { path: document.path });
  if (!equal(valueAt(reread.value, path), value)) {
    // In a list that the format keeps sorted, it has another index now.
    const siblings = valueAt(reread.value, path.slice(0, -1));
    if (isList(siblings) && siblings.includes(value) && !equal(reread.value, document.value)) return edited;
    throw new LawViolation('edits take', `${formatPath(path)} did not change`);
  }

  // A value that is reached through an alias is edited where the alias is.
  const nodes = path.map((_, depth) => document.node(path.slice(0, depth + 1)));
  const node = nodes.find((outer) => outer?.kind === 'alias') ?? nodes.at(-1);
  if (!document.format.isText || !node) return edited;
  const { text } = document;
  const head = text.slice(0, lineStart(text, node.start));
  const tail = text.slice(lineEnd(text, node.end));
  if (!edited.text.startsWith(head) || !edited.text.endsWith(tail)) fail('changed other lines');
  const afterValue = text.slice(node.end, lineEnd(text, node.end));
  const [comment = ''] = /\s(#|\/\/).*/.exec(afterValue) ?? [];
  if (!edited.text.slice(head.length, edited.text.length - tail.length).includes(comment.trim()))
    fail('lost the comment on its line');
  if (!keepsEncoding(document, edited)) fail('changed the encoding');
  return edited;
}

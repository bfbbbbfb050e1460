import { type Document, type Edit, EditError, equal, type Path, type Value, valueAt } from '@fl/core';
import { listAt } from '../children';
import { replaced } from './replace-names';

const lengthOf = ({ start, end }: Edit): number => end - start;

function spliced(document: Document, list: Path, at: number, removed: number, ...added: Value[]): Document {
  return document.edit((draft) => void (valueAt(draft, list) as Value[]).splice(at, removed, ...added));
}

/**
 * Duplicates the item's own text, which is the text that its syntax would delete with it. A temporary item follows it,
 * because deleting the last item of a list may also delete a separator or the list's key.
 */
function doubled(withSpare: Document, list: Path, index: number): Document | undefined {
  const items = listAt(withSpare.value, list);
  const without = replaced(withSpare.value as Value, list, () => items.toSpliced(index, 1));
  const deletions = withSpare.changes(without).filter((edit) => 'text' in edit && edit.text === '');
  const [owned] = deletions.sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!owned) return undefined;
  const twice = withSpare.apply([
    { start: owned.end, end: owned.end, text: withSpare.text.slice(owned.start, owned.end) },
  ]);
  return listAt(twice.value, list).length === items.length + 1 ? spliced(twice, list, index + 2, 1) : undefined;
}

/**
 * The document with a list item repeated right after itself: with its comments and spelling, where its syntax
 * allows.
 */
export function cloneItem(document: Document, list: Path, index: number): Document {
  const plain = spliced(document, list, index + 1, 0, listAt(document.value, list)[index] as Value);
  try {
    const faithful = doubled(plain, list, index);
    const isValid = faithful && equal(faithful.value, plain.value) && faithful.unread.length === plain.unread.length;
    return isValid && faithful.diagnostics.length <= plain.diagnostics.length ? faithful : plain;
  } catch (error) {
    if (error instanceof EditError) return plain;
    throw error;
  }
}

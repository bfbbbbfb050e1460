import { type Document, type Edit, EditError, equal, type Path, type Value, valueAt } from '@fl/core';
import { isList } from '@fl/core/format';
import { replaced } from './respell';

const lengthOf = ({ start, end }: Edit): number => end - start;

function itemsAt({ value }: Document, list: Path): readonly Value[] {
  const items = valueAt(value, list);
  return isList(items) ? items : [];
}

function spliced(document: Document, list: Path, at: number, removed: number, ...added: Value[]): Document {
  return document.edit((draft) => void (valueAt(draft, list) as Value[]).splice(at, removed, ...added));
}

/**
 * The item's own text twice over. What an item owns is what its syntax deletes with it, so that is asked for. A spare
 * item follows it meanwhile, since the last of a list may take a separator or the list's key along.
 */
function doubled(withSpare: Document, list: Path, index: number): Document | undefined {
  const items = itemsAt(withSpare, list);
  const without = replaced(withSpare.value as Value, list, () => items.toSpliced(index, 1));
  const deletions = withSpare.changes(without).filter((edit) => 'text' in edit && edit.text === '');
  const [owned] = deletions.sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!owned) return undefined;
  const twice = withSpare.apply([
    { start: owned.end, end: owned.end, text: withSpare.text.slice(owned.start, owned.end) },
  ]);
  return itemsAt(twice, list).length === items.length + 1 ? spliced(twice, list, index + 2, 1) : undefined;
}

/** The document with a list item repeated right after itself: with its comments and spelling, where its syntax allows. */
export function cloneItem(document: Document, list: Path, index: number): Document {
  const plain = spliced(document, list, index + 1, 0, itemsAt(document, list)[index] as Value);
  try {
    const faithful = doubled(plain, list, index);
    const isSound = faithful && equal(faithful.value, plain.value) && faithful.unread.length === plain.unread.length;
    return isSound && faithful.diagnostics.length <= plain.diagnostics.length ? faithful : plain;
  } catch (error) {
    if (error instanceof EditError) return plain;
    throw error;
  }
}

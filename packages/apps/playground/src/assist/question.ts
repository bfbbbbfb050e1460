import type { EditorState } from '@codemirror/state';
import { fileText } from '../editor/line-endings';
import type { Host } from '../host';
import type { Question } from '../worker/assist';

/** A position in the editor as the worker knows it, where a line may end in two characters. */
export function questionAt({ path }: Host, state: EditorState, position: number): Question {
  const text = fileText(state);
  let offset = position;
  for (const { index } of text.matchAll(/\r\n/g)) {
    if (index >= offset) break;
    offset++;
  }
  return { path, text, offset };
}

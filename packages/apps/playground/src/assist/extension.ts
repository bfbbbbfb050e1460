import '../styles/assist.css';
import type { Extension } from '@codemirror/state';
import { activateHover, type Command, closeHoverTooltips, EditorView, keymap } from '@codemirror/view';
import type { Host } from '../host';
import { completion } from './completion';
import { hover } from './hover';
import { goToDefinition, startRename } from './names';
import { questionAt } from './question';

const showHover: Command = (view) => {
  activateHover(view, view.state.selection.main.head, 1, { until: ({ selection }) => selection !== undefined });
  return true;
};

/** Escape has other uses too, so it is passed on. */
const hideHover: Command = (view) => {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
};

/** Completion, hover, go to definition and rename. The worker answers each with `@fl/toolkit/editor`. */
export function assistance(host: Host): Extension {
  const atCursor =
    (action: typeof startRename): Command =>
    ({ state }) => {
      action(host, questionAt(host, state, state.selection.main.head));
      return true;
    };
  return [
    completion(host),
    hover(host),
    keymap.of([
      { key: 'F1', run: showHover },
      { key: 'Escape', run: hideHover },
      { key: 'F2', run: atCursor(startRename) },
      { key: 'F12', run: atCursor(goToDefinition) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const position = event.button === 0 && (event.ctrlKey || event.metaKey) ? view.posAtCoords(event) : null;
        if (position !== null) goToDefinition(host, questionAt(host, view.state, position));
        return position !== null;
      },
    }),
  ];
}

import { Prec } from '@codemirror/state';
import { ViewPlugin } from '@codemirror/view';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];
const PASSING_THROUGH = ['Escape', 'F8'];

/**
 * Some formats are separated by tabs, so Tab types one, but only for someone who is editing: who has clicked, typed or
 * moved the cursor since the editor got the focus, and not pressed Escape since. For anyone else it moves the focus.
 */
export const tabKey = Prec.highest(
  ViewPlugin.define(() => ({ isEditing: false }), {
    eventObservers: {
      mousedown() {
        this.isEditing = true;
      },
      beforeinput() {
        this.isEditing = true;
      },
      blur() {
        // Going to another window and back is no break in the editing.
        if (document.hasFocus()) this.isEditing = false;
      },
      keydown({ key }) {
        if (key !== 'Tab' && !MODIFIERS.includes(key)) this.isEditing = !PASSING_THROUGH.includes(key);
      },
    },
    eventHandlers: {
      keydown({ key, shiftKey, ctrlKey, altKey, metaKey }, view) {
        if (key !== 'Tab' || shiftKey || ctrlKey || altKey || metaKey || !this.isEditing) return false;
        view.dispatch(view.state.replaceSelection('\t'), { userEvent: 'input', scrollIntoView: true });
        return true;
      },
    },
  }),
);

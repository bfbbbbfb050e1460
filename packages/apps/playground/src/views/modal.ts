import '../styles/prompt.css';
import { h } from '../dom';

/** Shows a dialog that leaves the page when it is closed. The focus then goes back to where it was. */
export function showModal(className: string, label: string, ...children: HTMLElement[]): HTMLDialogElement {
  const dialog = h('dialog', { className, ariaLabel: label, onclose: () => dialog.remove() }, children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Tells the user something that must not go unread, and gives whether they chose `action` rather than `dismissal`. */
export function showMessage(
  title: string,
  paragraphs: readonly string[],
  dismissal: string,
  action?: string,
): Promise<boolean> {
  const dialog = showModal(
    'prompt',
    title,
    h('h2', {}, title),
    ...paragraphs.map((text) => h('p', {}, text)),
    h(
      'form',
      { method: 'dialog', className: 'buttons' },
      action && h('button', { value: 'yes' }, action),
      h('button', { className: 'primary', autofocus: true }, dismissal),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')));
}

import { h } from '../dom';
import type { Host } from '../host';
import { nameOf } from '../paths';
import { showModal } from '../views/modal';
import { ACTIONS, type FileAction } from './actions';

const MARGIN = 8;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const ITEMS: readonly { action: FileAction; label: string; keys?: string; needsPath?: true }[] = [
  { action: 'create', label: 'New file…', keys: 'Insert' },
  { action: 'add', label: 'Add files from your disk…' },
  { action: 'move', label: 'Rename or move…', keys: 'F2', needsPath: true },
  { action: 'copy', label: 'Copy…', keys: 'Ctrl+D', needsPath: true },
  { action: 'remove', label: 'Delete', keys: 'Delete', needsPath: true },
];

/** Shows the menu of a file or folder at a point of the window. */
export function showMenu(host: Host, path: string, x: number, y: number): void {
  const buttons = ITEMS.filter(({ needsPath }) => path || !needsPath).map(({ action, label, keys }) => {
    const onclick = (): void => {
      dialog.close();
      ACTIONS[action](host, path);
    };
    return h('button', { role: 'menuitem', onclick }, label, keys && h('span', { ariaHidden: 'true' }, keys));
  });
  const heading = h('p', { ariaHidden: 'true' }, nameOf(path));
  const dialog = showModal('menu', `Actions for ${path}`, h('div', { role: 'menu' }, heading, buttons));
  dialog.style.left = `${Math.max(0, Math.min(x, innerWidth - dialog.offsetWidth - MARGIN))}px`;
  dialog.style.top = `${Math.max(0, Math.min(y, innerHeight - dialog.offsetHeight - MARGIN))}px`;
  dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
  dialog.oncontextmenu = (event) => event.preventDefault();
  dialog.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
  };
}

// The features that are not tabs of the inspector. Only what sets each off is here: its code is loaded on first use.
import { byId } from './dom';
import type { FileAction } from './files/actions';
import type { Host } from './host';
import { report } from './views/notices';

const FILE_KEYS: Record<string, FileAction> = { Insert: 'create', F2: 'move', Delete: 'remove', 'Mod-d': 'copy' };

const pathOf = (row: Element | null): string => row?.getAttribute('data-path') ?? '';

function offerFileActions(host: Host): void {
  const tree = byId('tree');
  const atCursor = () => tree.querySelector('.cursor');
  const start = (action: FileAction, path = pathOf(atCursor())) =>
    import('./files/actions').then(({ ACTIONS }) => ACTIONS[action](host, path)).catch(report);
  const showMenu = (row: Element | null, { left, bottom }: Pick<DOMRect, 'left' | 'bottom'>) =>
    import('./files/menu').then((menu) => menu.showMenu(host, pathOf(row), left, bottom)).catch(report);

  byId('file-actions').onclick = () => showMenu(atCursor(), byId('file-actions').getBoundingClientRect());
  tree.oncontextmenu = (event) => {
    event.preventDefault();
    const clicked = (event.target as Element).closest('.row');
    const row = clicked ?? atCursor();
    showMenu(row, clicked ? { left: event.x, bottom: event.y } : (row ?? tree).getBoundingClientRect());
  };
  tree.addEventListener('keydown', (event) => {
    const action = FILE_KEYS[(event.ctrlKey || event.metaKey ? 'Mod-' : '') + event.key];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) start(action);
  });
}

function offerAssistance(host: Host): void {
  const listening = new AbortController();
  const load = (): void => {
    listening.abort();
    import('./assist/extension').then(({ assistance }) => host.extendEditor(assistance(host)), report);
  };
  for (const type of ['focusin', 'pointermove'])
    byId('editor').addEventListener(type, load, { signal: listening.signal });
}

export function offerFeatures(host: Host): void {
  offerFileActions(host);
  offerAssistance(host);
}

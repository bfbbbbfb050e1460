import { byId, fill, h, icon } from './dom';
import { openSource, resume, resumeTab, workbench } from './opening';
import { SAMPLES } from './samples';
import { droppedSource, pickedSource, sampleSource } from './sources';
import { enableTheme } from './theme';
import { dismissNotice, showFailure } from './views/notices';
import { showStoredWorks } from './views/stored-works';

function offerSamples(): void {
  for (const list of document.querySelectorAll<HTMLElement>('.samples')) {
    const buttons = SAMPLES.map((sample) =>
      h(
        'button',
        { onclick: () => openSource(sampleSource(sample)) },
        icon(sample.folder),
        h('strong', {}, sample.title),
        h('span', {}, sample.about),
      ),
    );
    fill(list, buttons);
  }
}

function offerMerge(): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-merges]'))
    button.onclick = () =>
      import('./merge/window').then(
        ({ showMerge }) => showMerge(),
        (error: Error) => showFailure('The merge could not be loaded', error.message),
      );
}

function acceptFiles(): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-picks]'))
    button.onclick = () => byId(button.dataset.picks ?? '').click();
  for (const input of document.querySelectorAll<HTMLInputElement>('input[type=file]')) {
    input.onchange = () => {
      const files = [...(input.files ?? [])];
      // Otherwise choosing the same file again would be no change.
      input.value = '';
      byId('open-menu').hidePopover();
      if ('base' in input.dataset) workbench?.setBase(pickedSource(files));
      else openSource(pickedSource(files));
    };
  }

  const onDrag = (event: DragEvent): void => {
    const { dataTransfer, type, relatedTarget } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // The merge has places of its own to drop on.
    if (document.querySelector('#merge[open]')) return;
    // The editor would paste a dropped file's text.
    event.stopPropagation();
    document.body.classList.toggle('dragging', type === 'dragover' || (type === 'dragleave' && !!relatedTarget));
    if (type === 'drop') openSource(droppedSource(dataTransfer));
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, { capture: true });
}

/** A plain text field and a dialog keep the browser's own undo. */
function historyKey({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(ctrlKey || metaKey) || altKey || (target as Element).closest('input, textarea, dialog')) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

function bindKeys(): void {
  const shortcuts: Record<string, () => void> = {
    s: () => workbench?.downloadAll(),
    o: () => byId('pick-files').click(),
    p() {
      workbench?.showPane('files');
      byId<HTMLInputElement>('filter').select();
    },
  };
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape') dismissNotice();
    const direction = historyKey(event);
    if (direction) {
      event.preventDefault();
      workbench?.undoOrRedo(direction);
    }
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && !event.defaultPrevented;
    const shortcut = isCommand && shortcuts[event.key];
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
}

offerSamples();
offerMerge();
acceptFiles();
bindKeys();
byId('show-keys').onclick = () => byId<HTMLDialogElement>('keys').showModal();
byId('open-menu').ontoggle = ({ newState }) => newState === 'open' && showStoredWorks(resume);
enableTheme();
resumeTab();
showStoredWorks(resume);
// Without it, as on a host with no HTTPS, the page only needs its server for longer.
addEventListener('load', () => navigator.serviceWorker?.register('offline.js').catch(() => {}));
addEventListener('beforeunload', (event) => {
  if (workbench?.hasUnsaved) event.preventDefault();
});

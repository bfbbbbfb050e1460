import '../styles/merge.css';
import type { Versions } from '@fl/toolkit';
import { Cancelled } from '../cancelled';
import { h, icon } from '../dom';
import { openSource } from '../opening';
import type { Source } from '../protocol';
import { showMessage } from '../views/modal';
import { ResultView } from './result';
import { MergeRun } from './run';
import { setupForm } from './setup';

function failed(error: unknown): void {
  if (!(error instanceof Cancelled)) showMessage('That did not work', [(error as Error).message], 'Close');
}

/** The merge, over the rest of the page. Closing it keeps what is in it. */
class MergeWindow {
  readonly dialog = h('dialog', { id: 'merge', ariaLabel: 'Merge two mods' });
  readonly #setup = setupForm({ merge: (sources, overlays) => this.#merge(sources, overlays).catch(failed), failed });
  #current: { run: MergeRun; view: ResultView } | undefined;

  constructor() {
    const { dialog } = this;
    const close = h('button', { className: 'quiet', ariaLabel: 'Close', onclick: () => dialog.close() }, icon('close'));
    dialog.append(h('header', {}, h('h2', {}, 'Merge two mods'), close), this.#setup);
    // The page's shortcuts are for what is open behind this.
    dialog.onkeydown = (event) => event.stopPropagation();
    addEventListener('beforeunload', (event) => {
      if (this.#current?.run.hasUnsaved) event.preventDefault();
    });
    document.body.append(dialog);
  }

  async #merge(sources: Versions<Source>, overlays: boolean): Promise<void> {
    const run = new MergeRun(sources, overlays);
    await run.update();
    const view = new ResultView(run, {
      failed,
      startOver: () => this.#startOver(),
      open: (source) => {
        this.dialog.close();
        openSource(Promise.resolve(source));
      },
    });
    this.#current = { run, view };
    this.#setup.hidden = true;
    this.dialog.append(view.element);
    view.focus();
  }

  async #startOver(): Promise<void> {
    const loss = ['You have not downloaded the result, so your choices will be lost.'];
    if (this.#current?.run.hasUnsaved && !(await showMessage('Start over?', loss, 'Go back', 'Start over'))) return;
    this.#current?.run.close();
    this.#current?.view.element.remove();
    this.#current = undefined;
    this.#setup.hidden = false;
    this.#setup.querySelector('button')?.focus();
  }
}

let mergeWindow: MergeWindow | undefined;

export function showMerge(): void {
  mergeWindow ??= new MergeWindow();
  mergeWindow.dialog.showModal();
}

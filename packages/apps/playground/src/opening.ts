import { Cancelled } from './cancelled';
import { Connection } from './connection';
import { byId } from './dom';
import type { Opening, Source } from './protocol';
import { tabWork } from './storage/settings';
import { notify, showFailure, showProgress, withProgress } from './views/notices';
import type { Workbench } from './workbench';

/** The panes and their editors are most of the page's script, so they are loaded with the first thing opened. */
export let workbench: Workbench | undefined;

function mayLeave(): boolean {
  byId('open-menu').hidePopover();
  if (byId<HTMLDialogElement>('progress').open) return false;
  if (!workbench?.hasUnsaved) return true;
  const question = workbench.isStored
    ? 'This browser keeps them, and you can return to them under Open. Open something else?'
    : 'This browser cannot keep them. Discard them?';
  return confirm(`Your changes have not been downloaded. ${question}`);
}

/** Opens something in a new worker. Until that has worked, what was open stays. */
async function openWith(start: (worker: Connection) => Promise<Opening>): Promise<void> {
  const worker = new Connection(showProgress);
  const load = async (): Promise<void> => {
    await workbench?.finish();
    const [{ Workbench }, { path, warning }] = await Promise.all([import('./workbench'), start(worker)]);
    const opened = { worker, file: await worker.call('file', path), overview: await worker.call('overview') };
    workbench ??= new Workbench();
    workbench.show(opened);
    if (warning) workbench.run(async () => notify('error', warning));
  };
  try {
    await withProgress('Opening', load, () => worker.close());
    byId('tree').focus();
  } catch (error) {
    worker.close();
    if (!(error instanceof Cancelled)) showFailure('Nothing was opened', (error as Error).message);
  }
}

/** `source` is under way before any question is asked, since a drop's files do not wait for the answer. */
export function openSource(source: Promise<Source>): void {
  source.catch(() => {});
  if (mayLeave()) openWith(async (worker) => worker.call('open', await source));
}

export function resume(id: string): void {
  if (mayLeave()) openWith((worker) => worker.callPart('storage', 'restore', id));
}

/** Goes back to what this tab showed before it was reloaded. */
export function resumeTab(): void {
  const id = tabWork.get();
  // Work that crashes the tab must not be opened again by every reload.
  tabWork.set(undefined);
  if (id) resume(id);
}

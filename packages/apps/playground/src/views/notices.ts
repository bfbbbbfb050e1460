import { Cancelled } from '../cancelled';
import { byId, fill, h, icon } from '../dom';
import type { Progress } from '../protocol';

const NOTICE_MS = 4000;
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissNotice(): void {
  clearTimeout(timer);
  fill(byId('notice'));
}

/** Good news goes away by itself. Other news stays until it is dismissed, or the user does something else. */
export function notify(kind: 'check' | 'info' | 'error', message: string): void {
  dismissNotice();
  const close = h('button', { className: 'quiet', ariaLabel: 'Dismiss', onclick: dismissNotice }, icon('close'));
  fill(byId('notice'), h('div', { className: 'notice' }, icon(kind), h('span', {}, message), close));
  if (kind === 'check') timer = setTimeout(dismissNotice, NOTICE_MS);
}

export function report(error: unknown): void {
  if (!(error instanceof Cancelled)) notify('error', error instanceof Error ? error.message : String(error));
}

/** Says in the middle of the page why something could not be done. */
export function showFailure(title: string, cause: string): void {
  byId('failure-title').textContent = title;
  byId('failure-cause').textContent = cause;
  byId<HTMLDialogElement>('failure').showModal();
}

export function showProgress({ doing, done, total }: Progress): void {
  const bar = byId<HTMLProgressElement>('progress-bar');
  const isCounting = done < total;
  byId('progress-count').textContent = isCounting
    ? `${doing} file ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`
    : 'Working…';
  if (isCounting) bar.value = done / total;
  else bar.removeAttribute('value');
}

/** Keeps the page from being used while something long is under way. */
export async function withProgress<T>(title: string, work: () => Promise<T>, cancel?: () => void): Promise<T> {
  const dialog = byId<HTMLDialogElement>('progress');
  byId('progress-title').textContent = title;
  byId('progress-cancel').hidden = !cancel;
  byId('progress-cancel').onclick = () => cancel?.();
  dialog.oncancel = (event) => {
    event.preventDefault();
    cancel?.();
  };
  showProgress({ doing: '', done: 0, total: 0 });
  dialog.showModal();
  try {
    return await work();
  } finally {
    dialog.close();
  }
}

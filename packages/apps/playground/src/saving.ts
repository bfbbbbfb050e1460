import { Cancelled } from './cancelled';
import type { Connection } from './connection';
import { save } from './dom';
import type { Host } from './host';
import type { Download } from './protocol';
import { notify, withProgress } from './views/notices';

declare global {
  /** Only Chromium has it. */
  var showDirectoryPicker: ((options: { mode: 'readwrite' }) => Promise<FileSystemDirectoryHandle>) | undefined;
}

/** Downloading and saving. JSON that is not yet in its file is written first. */
export class Saving {
  readonly #host: Host;
  readonly #saved: () => void;
  /** The folder that each opened thing was saved in. */
  readonly #folders = new WeakMap<Connection, FileSystemDirectoryHandle>();

  /** `saved` is called when every change has been handed over. */
  constructor(host: Host, saved: () => void) {
    this.#host = host;
    this.#saved = saved;
  }

  /** Gives whether everything was written. Rejects if not, unless the user chooses to continue. */
  async #writeDrafts(worker: Connection, only?: string): Promise<boolean> {
    const { drafts } = await worker.call('overview');
    let isComplete = true;
    for (const path of drafts.filter((draft) => (only ?? draft) === draft)) {
      await worker.callPart('json', 'write', path).catch((error: Error) => {
        if (error instanceof Cancelled) throw error;
        isComplete = false;
        if (
          confirm(`The JSON that you edited for ${path} is not in the file. ${error.message}\n\nContinue without it?`)
        )
          return;
        this.#host.goTo(path);
        throw new Cancelled();
      });
    }
    return isComplete;
  }

  #download(make: (worker: Connection) => Promise<Download>, only?: string): void {
    this.#host.run(async (worker) => {
      const isComplete = await this.#writeDrafts(worker, only);
      const download = await withProgress('Preparing the download', () => make(worker));
      save(download);
      if (download.note) notify('info', download.note);
      if (isComplete && only === undefined) this.#saved();
    });
  }

  downloadAll(): void {
    this.#download((worker) => worker.callPart('downloads', 'everything'));
  }

  downloadChanges(): void {
    this.#download((worker) => worker.callPart('downloads', 'changes'));
  }

  downloadFile(path: string): void {
    this.#download((worker) => worker.callPart('downloads', 'file', path), path);
  }

  /** Must be called on a click, since a browser asks for a folder only then. */
  async saveInFolder(worker: Connection): Promise<void> {
    const folder =
      this.#folders.get(worker) ?? (await showDirectoryPicker?.({ mode: 'readwrite' }).catch(unlessAborted));
    if (!folder) return;
    this.#host.run(async (current) => {
      if (current !== worker) return;
      this.#folders.delete(worker);
      const isComplete = await this.#writeDrafts(worker);
      notify('check', await withProgress('Saving', () => worker.callPart('folder', 'save', folder)));
      this.#folders.set(worker, folder);
      if (isComplete) this.#saved();
    });
  }
}

function unlessAborted(error: Error): undefined {
  if (error.name !== 'AbortError') throw error;
}

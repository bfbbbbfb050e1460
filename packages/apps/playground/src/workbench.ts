import type { FileLocation } from '@fl/core';
import { Cancelled, Connection } from './connection';
import { byId, save, togglePressed } from './dom';
import { SourceEditor } from './editor/source-editor';
import type { Download, FixOffer, Overview, Source } from './protocol';
import { counted, emptyTally, sum } from './tally';
import { showChanges } from './views/changes';
import { FileTreeView } from './views/file-tree';
import { showFileHeading, showOverview } from './views/headings';
import { JsonView } from './views/json';
import { dismissNotice, notify, report, showProgress, withProgress } from './views/notices';
import { PictureView } from './views/picture';
import { type ProblemActions, showExplanation, showProblems } from './views/problems';
import { enableSplitters } from './views/splitters';
import { Tabs } from './views/tabs';

const TYPING_PAUSE_MS = 150;
const PROBLEMS_AT_ONCE = 100;
const MOST_UNDERLINED = 2000;

/** Something that is open, and the worker that holds it. */
interface Opened {
  source: Source;
  worker: Connection;
  overview: Overview;
  /** The file that is shown. */
  path: string;
}

/** Joins the views to the worker. What the user asks for is done one thing at a time, in order. */
export class Workbench {
  readonly #root = byId('workbench');
  readonly #tree = new FileTreeView((path, takeFocus) => this.#goTo(path, takeFocus));
  readonly #picture = new PictureView(() => this.#do());
  readonly #json = new JsonView({
    refresh: () => this.#do(),
    write: (json) => this.#rewrite(({ worker, path }) => worker.call('setJson', path, json), 'Written to'),
  });
  readonly #editor = new SourceEditor({
    typed: () => this.#typed(),
    refused: (reason) => notify('error', `That was not entered: ${reason}`),
    fix: (offer) => this.#fix(offer),
    fixHere: () => this.#fixHere(),
  });
  readonly #inspector = new Tabs('inspector-tabs', () => {
    this.#followsFile = this.#inspector.current === 'picture';
    this.#do();
  });
  readonly #scope = new Tabs('problem-tabs', () => {
    this.#problemsListed = PROBLEMS_AT_ONCE;
    this.#do();
  });
  readonly #panes = new Tabs('pane-tabs', (pane) => this.showPane(pane));
  readonly #problemActions: ProblemActions = {
    goTo: (place) => this.#goTo(place.file, true, place),
    fix: (offer) => this.#fix(offer),
    explain: (code) => this.#do(async ({ worker }) => showExplanation(await worker.call('explain', code))),
    more: () => {
      this.#problemsListed += PROBLEMS_AT_ONCE;
      this.#do();
    },
  };
  #opened: Opened | undefined;
  #queue = Promise.resolve();
  #queued = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #problemsListed = PROBLEMS_AT_ONCE;
  /** The inspector shows a file's picture if it has one, and else its value, until the user prefers something else. */
  #followsFile = true;
  #isDownloaded = true;

  constructor() {
    enableSplitters(this.#root);
    byId('download').onclick = () => this.downloadAll();
    byId('download-file').onclick = () =>
      this.#do(async ({ worker, path }) => {
        save(await worker.call('downloadFile', path));
      });
    byId('download-changes').onclick = () => this.#download((worker) => worker.call('downloadChanges'));
    byId('fix-all').onclick = () =>
      this.#rewrite(({ worker }) => withProgress('Fixing', () => worker.call('fixAll')), 'Fixed');
    byId('widen').onclick = () => this.#root.classList.toggle('widened', togglePressed(byId('widen')));
  }

  /** Whether leaving would lose anything. */
  get hasUnsaved(): boolean {
    return !this.#isDownloaded && (this.#root.ariaBusy === 'true' || Boolean(this.#opened?.overview.changed.size));
  }

  /** Opens something in a new worker. Until that has worked, what was open stays. */
  async open(pending: Promise<Source>): Promise<void> {
    const worker = new Connection(showProgress);
    const load = async (): Promise<Opened> => {
      const source = await pending;
      const path = (await worker.call('open', source)) ?? '';
      return { source, worker, path, overview: await worker.call('overview') };
    };
    const opened = await withProgress('Opening', load, () => worker.close()).catch((error) => {
      worker.close();
      report(error);
    });
    if (!opened) return;
    this.#opened?.worker.close();
    this.#opened = opened;
    this.#isDownloaded = this.#followsFile = true;
    this.#problemsListed = PROBLEMS_AT_ONCE;
    dismissNotice();
    for (const view of [this.#editor, this.#json, this.#picture]) view.clear();
    document.body.dataset.view = 'workbench';
    this.#tree.reset(opened.overview);
    this.#goTo(opened.path, false);
    byId('tree').focus();
  }

  /** Checks what is open over other files, as a mod lies over its game's. */
  setBase(base: () => Promise<Source>): void {
    this.#do(({ worker }) => withProgress('Opening the base', async () => worker.call('setBase', await base())));
  }

  /** In a narrow window, only one pane is in sight. */
  showPane(pane: string): void {
    this.#panes.select(pane);
    this.#root.dataset.pane = pane;
  }

  downloadAll(): void {
    this.#download((worker) => worker.call('downloadAll'));
  }

  /** Sends the worker what was typed, does something, and then brings the views up to date unless more is waiting. */
  #do(action?: (opened: Opened) => Promise<unknown>): void {
    const opened = this.#opened;
    if (!opened) return;
    this.#queued++;
    this.#root.ariaBusy = 'true';
    this.#queue = this.#queue.then(async () => {
      if (opened === this.#opened) {
        await this.#sendTyping(opened)
          .then(() => action?.(opened))
          .catch(report);
        if (this.#queued === 1) await this.#refresh(opened).catch(report);
      }
      this.#root.ariaBusy = String(--this.#queued > 0 || this.#editor.isUntaken);
    });
  }

  async #sendTyping({ worker }: Opened): Promise<void> {
    for (let typed = this.#editor.take(); typed; typed = this.#editor.take()) await worker.call('setText', ...typed);
  }

  #typed(): void {
    this.#isDownloaded = false;
    this.#root.ariaBusy = 'true';
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#do(), TYPING_PAUSE_MS);
  }

  /** Puts a file in the editor, without losing what is typed while it is being fetched. */
  async #load(opened: Opened, path: string): Promise<boolean> {
    let file = await opened.worker.call('file', path);
    while (this.#editor.isUntaken) {
      await this.#sendTyping(opened);
      file = await opened.worker.call('file', path);
    }
    opened.path = path;
    showFileHeading(file);
    this.#editor.show(file);
    return file.hasPicture;
  }

  #goTo(path: string, takeFocus: boolean, place?: FileLocation): void {
    this.#do(async (opened) => {
      if (!opened.overview.paths.includes(path)) return notify('error', 'That is about a folder or a missing file.');
      const hasPicture = await this.#load(opened, path);
      if (this.#followsFile) this.#inspector.select(hasPicture ? 'picture' : 'json');
      this.#tree.select(path);
      const isText = !byId('editor').hidden;
      this.showPane(isText ? 'source' : 'inspector');
      if (!takeFocus || !isText) return;
      this.#root.classList.remove('widened');
      byId('widen').ariaPressed = 'false';
      this.#editor.focus(place);
    });
  }

  /** Has the worker change files, and shows the result. */
  #rewrite(change: (opened: Opened) => Promise<string[] | undefined>, done: string): void {
    this.#do(async (opened) => {
      const paths = await change(opened);
      if (!paths) return;
      this.#isDownloaded = false;
      await this.#load(opened, opened.path);
      const where = paths.length > 1 ? counted(paths.length, 'file') : paths[0];
      notify('check', where ? `${done} ${where}.` : 'Nothing changed.');
    });
  }

  #fix(offer: FixOffer): void {
    this.#rewrite(({ worker }) => worker.call('fix', offer), 'Fixed');
  }

  #fixHere(): void {
    this.#rewrite(async (opened) => {
      await this.#underline(opened);
      const offer = this.#editor.fixAtCursor();
      if (!offer) notify('error', 'There is no fix on this line.');
      return offer && opened.worker.call('fix', offer);
    }, 'Fixed');
  }

  #download(make: (worker: Connection) => Promise<Download>): void {
    this.#do(async ({ worker }) => {
      save(await withProgress('Preparing the download', () => make(worker)));
      this.#isDownloaded = !this.#editor.isUntaken;
    });
  }

  async #underline({ worker, path }: Opened): Promise<void> {
    const problems = await worker.call('problems', path, MOST_UNDERLINED);
    if (!this.#editor.isUntaken) this.#editor.mark(problems);
  }

  async #refresh(opened: Opened): Promise<void> {
    const { worker, source, path } = opened;
    await this.#underline(opened);
    opened.overview = await worker.call('overview');
    const { total, tallies } = opened.overview;
    const [here, isAll] = [sum(tallies.get(path) ?? emptyTally()), this.#scope.current === 'all'];
    const problems = await worker.call('problems', isAll ? undefined : path, this.#problemsListed);
    showOverview(source, opened.overview);
    this.#tree.update(opened.overview);
    byId('count-file').textContent = here > 0 ? here.toLocaleString('en') : '';
    showProblems(
      problems,
      isAll ? sum(total) : here,
      `No problems${isAll ? '' : ' in this file'}`,
      this.#problemActions,
    );
    // A large picture takes longest, and would be out of date at once.
    if (this.#queued === 1 && !this.#editor.isUntaken) await this.#inspect(opened);
  }

  async #inspect({ worker, path }: Opened): Promise<void> {
    const explainIn = (view: PictureView | JsonView) => (error: Error) => {
      if (!(error instanceof Cancelled)) view.showNone(error.message);
    };
    if (this.#inspector.current === 'changes') {
      showChanges(await worker.call('changes'), {
        open: (changed) => this.#goTo(changed, true),
        revert: (changed) => this.#rewrite(() => worker.call('revert', changed), 'Reverted'),
      });
    } else if (this.#inspector.current === 'json') {
      await worker
        .call('json', path, this.#json.wantsResolved)
        .then((json) => this.#json.show(path, json), explainIn(this.#json));
    } else {
      await worker
        .call('picture', path, this.#picture.optionsFor(path))
        .then((picture) => this.#picture.show(path, picture), explainIn(this.#picture));
    }
  }
}

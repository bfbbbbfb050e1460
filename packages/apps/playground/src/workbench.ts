import type { Extension } from '@codemirror/state';
import type { Span } from '@fl/core';
import { Cancelled } from './cancelled';
import type { Connection } from './connection';
import { byId, firstClick, togglePressed } from './dom';
import { PendingEdits } from './editor/pending-edits';
import { SourceEditor } from './editor/source-editor';
import { offerFeatures } from './features';
import type { Host } from './host';
import type { Caret, FileView, FixOffer, Outcome, Overview, Source } from './protocol';
import { Saving } from './saving';
import { tabWork } from './storage/settings';
import { emptyTally, sum } from './tally';
import { FileTreeView } from './views/file-tree';
import { showFileHeading, showOverview } from './views/headings';
import { Inspector } from './views/inspector';
import { dismissNotice, notify, report, showFailure, withProgress } from './views/notices';
import { type Place, type ProblemActions, showExplanation, showProblems } from './views/problems';
import { enableSplitters } from './views/splitters';
import { Tabs } from './views/tabs';

const TYPING_PAUSE_MS = 150;
const PROBLEMS_AT_ONCE = 100;
const MOST_UNDERLINED = 2000;

/** Something that is open, and the worker that holds it. */
export interface Opened {
  worker: Connection;
  overview: Overview;
  /** The file that is shown. */
  file: FileView;
}

/** Joins the views to the worker. What the user asks for is done one thing at a time, in order. */
export class Workbench implements Host {
  readonly #root = byId('workbench');
  readonly #pending = new PendingEdits(() => this.#typed());
  readonly #tree = new FileTreeView((path, takeFocus) => this.#goTo(path, takeFocus));
  readonly #inspector = new Inspector(this, this.#pending);
  readonly #editor = new SourceEditor(this.#pending, {
    refused: (reason) => notify('error', `That text was not inserted: ${reason}`),
    fix: (offer) => this.#fix(offer),
    fixHere: () => this.#fixHere(),
  });
  readonly #scope = new Tabs('problem-tabs', () => {
    this.#problemsListed = PROBLEMS_AT_ONCE;
    this.#do();
  });
  readonly #panes = new Tabs('pane-tabs', (pane) => this.showPane(pane));
  readonly #problemActions: ProblemActions = {
    goTo: (place) => this.#goTo(place.file, true, place),
    fix: (offer) => this.#fix(offer),
    explain: (code) => this.run(async (worker) => showExplanation(await worker.call('explain', code))),
    more: () => {
      this.#problemsListed += PROBLEMS_AT_ONCE;
      this.#do();
    },
  };
  readonly #saving = new Saving(this, () => {
    this.#isDownloaded = this.#pending.isEmpty;
  });
  #opened: Opened | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** How many actions wait that end by bringing the views up to date. */
  #queued = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #problemsListed = PROBLEMS_AT_ONCE;
  #isDownloaded = true;
  #isStored = true;

  constructor() {
    enableSplitters(this.#root);
    offerFeatures(this);
    byId('download').onclick = () => this.downloadAll();
    byId('download-file').onclick = () => this.#saving.downloadFile(this.path);
    byId('download-changes').onclick = () => this.#saving.downloadChanges();
    byId('save-folder').onclick = () => this.#opened && this.#saving.saveInFolder(this.#opened.worker).catch(report);
    byId('remove-base').onclick = () => {
      byId('open-menu').hidePopover();
      this.change((worker) => withProgress('Checking', () => worker.callPart('base', 'remove')));
    };
    byId('fix-all').onclick = firstClick(() =>
      this.change((worker) => withProgress('Fixing', () => worker.call('fixAll'))),
    );
    byId('undo').onclick = () => this.undoOrRedo('undo');
    byId('redo').onclick = () => this.undoOrRedo('redo');
    byId('widen').onclick = () => this.#root.classList.toggle('widened', togglePressed(byId('widen')));
  }

  get path(): string {
    return this.#opened?.file.path ?? '';
  }

  get overview(): Overview | undefined {
    return this.#opened?.overview;
  }

  /** Whether there are changes that the user has not downloaded or saved. */
  get hasUnsaved(): boolean {
    return !this.#isDownloaded && (this.#root.ariaBusy === 'true' || Boolean(this.overview?.changed.size));
  }

  /** Whether the browser's storage has taken the changes, so far. */
  get isStored(): boolean {
    return this.#isStored;
  }

  /** Waits until all that the user did is done and stored. */
  async finish(): Promise<void> {
    await this.#enqueue(({ worker }) => this.#store(worker)).catch(report);
  }

  /** Shows something newly opened, in place of what was. */
  show(opened: Opened): void {
    this.#opened?.worker.close();
    this.#opened = opened;
    this.#isDownloaded = opened.overview.changed.size === 0;
    this.#isStored = true;
    this.#problemsListed = PROBLEMS_AT_ONCE;
    for (const part of [this.#pending, this.#editor, this.#inspector]) part.clear();
    document.body.dataset.view = 'workbench';
    byId('problem-list').scrollTop = 0;
    this.#tree.reset(opened.overview);
    this.#goTo(opened.file.path, false);
  }

  /** Sets the base that the open files are checked against. */
  setBase(base: Promise<Source>): void {
    this.change((worker) =>
      withProgress('Opening the base', async () => worker.callPart('base', 'choose', await base)).catch(
        (error: Error) => void showFailure('That cannot be used as the base', error.message),
      ),
    );
  }

  /** In a narrow window, only one pane is in sight. */
  showPane(pane: string): void {
    this.#panes.select(pane);
    this.#root.dataset.pane = pane;
  }

  downloadAll(): void {
    this.#saving.downloadAll();
  }

  undoOrRedo(direction: 'undo' | 'redo'): void {
    this.change((worker) => worker.call(direction));
  }

  run(action: (worker: Connection) => Promise<unknown>): void {
    this.#do(async (opened) => {
      await action(opened.worker).catch(report);
      // It may have changed the file that is shown, and typing must go on from what that is now.
      await this.#load(opened, opened.file.path);
    });
  }

  ask<Answer>(question: (worker: Connection) => Promise<Answer>): Promise<Answer> {
    return this.#enqueue(({ worker }) => question(worker));
  }

  change(action: (worker: Connection) => Promise<Outcome | undefined>): void {
    this.#do(async (opened) => {
      const outcome = await action(opened.worker);
      if (outcome) await this.#showOutcome(opened, outcome);
    });
  }

  goTo(path: string, span?: Span): void {
    this.#goTo(path, true, span);
  }

  extendEditor(extension: Extension): void {
    this.#editor.extend(extension);
  }

  /** Waits for what was asked for earlier, sends the worker what was typed, and then does something. */
  #enqueue<Result>(action: (opened: Opened) => Promise<Result>): Promise<Result> {
    const opened = this.#opened;
    const result = this.#queue.then(async () => {
      if (!opened || opened !== this.#opened) throw new Cancelled();
      for (let edit = this.#pending.take(); edit; edit = this.#pending.take())
        await opened.worker.call('type', edit).catch(report);
      return action(opened);
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Does something in its turn, and then brings the views up to date unless more is waiting. */
  #do(action?: (opened: Opened) => Promise<unknown>): void {
    // A notice is about the action before this one.
    if (action) dismissNotice();
    this.#queued++;
    this.#root.ariaBusy = 'true';
    this.#enqueue(async (opened) => {
      await action?.(opened).catch(report);
      await this.#store(opened.worker);
      if (this.#queued === 1) await this.#refresh(opened);
    })
      .catch(report)
      .finally(() => {
        this.#root.ariaBusy = String(--this.#queued > 0 || !this.#pending.isEmpty);
      });
  }

  #typed(): void {
    dismissNotice();
    this.#isDownloaded = false;
    this.#root.ariaBusy = 'true';
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#do(), TYPING_PAUSE_MS);
  }

  /** Puts a file in the editor, or the same one again after a change. */
  async #load(opened: Opened, path: string, isChosen = false): Promise<void> {
    const file = await opened.worker.call('file', path);
    const isNewlyShown = isChosen || file.path !== opened.file.path;
    opened.file = file;
    showFileHeading(file);
    this.#editor.show(file);
    this.#inspector.offerFor(file, isNewlyShown);
    if (isNewlyShown) this.#tree.select(file.path);
  }

  #goTo(path: string, takeFocus: boolean, place?: Span | Place): void {
    this.#do(async (opened) => {
      if (!(await opened.worker.call('has', path)))
        return notify('error', 'There is nothing to open, because that is a folder or a missing file.');
      await this.#load(opened, path, true);
      const isText = opened.file.text !== undefined;
      this.showPane(isText || !opened.file.format ? 'source' : 'inspector');
      if (!isText && place && 'file' in place) await this.#showInValue(opened, place);
      if (!takeFocus || !isText) return;
      this.#root.classList.remove('widened');
      byId('widen').ariaPressed = 'false';
      this.#editor.focus(place);
    });
  }

  /** A binary file has no text to select, so a place in it is shown in its JSON, or else in words. */
  async #showInValue({ worker, file }: Opened, { path, location }: Place): Promise<void> {
    if (!file.format || !path?.length)
      return notify('info', `This problem is about ${location ?? 'the file as a whole'}.`);
    await this.#inspector.showJson(worker, file);
    this.#inspector.json.selectLine(await worker.callPart('json', 'lineOf', file.path, path));
  }

  async #showOutcome(opened: Opened, { message, paths, moved, shows, caret }: Outcome): Promise<void> {
    if (paths.length > 0) this.#isDownloaded = false;
    const { path } = opened.file;
    await this.#load(opened, shows ?? moved?.get(path) ?? path);
    if (caret) await this.#showCaret(opened, caret);
    else notify('check', message);
  }

  async #showCaret({ worker, file }: Opened, caret: Caret): Promise<void> {
    if (!this.#pending.isEmpty) return;
    if (caret.pane === 'text') {
      this.showPane('source');
      this.#editor.placeCaret(caret);
      return;
    }
    this.showPane('inspector');
    await this.#inspector.showJson(worker, file);
    this.#inspector.json.placeCaret(caret);
  }

  #fix(offer: FixOffer): void {
    this.change((worker) => worker.call('fix', offer));
  }

  #fixHere(): void {
    this.change(async (worker) => {
      await this.#underline(worker);
      const offer = this.#editor.fixAtCursor();
      if (!offer) notify('error', 'There is no fix on this line.');
      return offer && worker.call('fix', offer);
    });
  }

  async #store(worker: Connection): Promise<void> {
    if (!this.#isStored) return;
    try {
      tabWork.set(await worker.callPart('storage', 'keep'));
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      this.#isStored = false;
      tabWork.set(undefined);
      const cause = (error as Error).message;
      showFailure('This browser cannot keep your changes', `Download them before you close this tab. ${cause}`);
    }
  }

  async #underline(worker: Connection): Promise<void> {
    const problems = await worker.call('problems', this.path, MOST_UNDERLINED);
    if (this.#pending.isEmpty) this.#editor.mark(problems);
  }

  async #refresh(opened: Opened): Promise<void> {
    const { worker, file } = opened;
    await this.#underline(worker);
    opened.overview = await worker.call('overview');
    const { total, tallies } = opened.overview;
    const here = sum(tallies.get(file.path) ?? emptyTally());
    const isAll = this.#scope.current === 'all';
    const problems = await worker.call('problems', isAll ? undefined : file.path, this.#problemsListed);
    showOverview(opened.overview);
    this.#tree.update(opened.overview);
    byId('count-file').textContent = here > 0 ? here.toLocaleString('en') : '';
    showProblems(
      problems,
      isAll ? sum(total) : here,
      `No problems${isAll ? '' : ' in this file'}`,
      this.#problemActions,
    );
    // A large picture takes longest, and would be out of date at once.
    if (this.#queued === 1 && this.#pending.isEmpty) await this.#inspector.show(worker, file);
  }
}

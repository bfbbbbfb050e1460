import type { Connection } from '../connection';
import { fill, h, icon, save } from '../dom';
import type { Source } from '../protocol';
import { counted } from '../tally';
import { showMessage } from '../views/modal';
import { withProgress } from '../views/notices';
import { ConflictList } from './conflicts';
import { pagedList } from './paged-list';
import { LABELS, type MergeReport, VERSIONS } from './protocol';
import type { MergeRun } from './run';

export interface ResultEvents {
  startOver(): void;
  open(source: Source): void;
  failed(error: unknown): void;
}

type NewProblem = MergeReport['problems'][number];

function finding(symbol: string, message: string, about = ''): HTMLElement {
  return h(
    'div',
    { className: 'problem' },
    h('span', { role: 'img', ariaLabel: symbol }, icon(symbol)),
    h('div', {}, h('p', {}, message), about && h('p', { className: 'about' }, about)),
  );
}

function problemElement({ severity, message, file, line, code }: NewProblem): HTMLElement {
  return finding(severity, message, `${file || 'the whole project'}${line ? `:${line}` : ''} · ${code}`);
}

function section(title: string, count: number, ...children: (HTMLElement | HTMLElement[])[]): HTMLElement | false {
  const badge = h('span', { className: 'badge' }, count.toLocaleString('en'));
  return count > 0 && h('section', { ariaLabel: title }, h('h3', {}, title, badge), children);
}

/** What the user must know before they take the result. */
function warningsOf({ unresolved, report }: MergeRun): string[] {
  const files = [...new Set(unresolved.map(({ file }) => file))];
  const errors = report.problems.filter(({ severity }) => severity === 'error');
  const warnings: string[] = [];
  if (unresolved.length > 0) {
    const where = files.length === 1 ? files.join() : counted(files.length, 'file');
    warnings.push(
      `It has ${counted(unresolved.length, 'open conflict')}, in ${where}. A text file will contain both versions between marker lines, and the game cannot read that. For any other file, the result has ours, or the only version that exists.`,
    );
  }
  if (errors[0])
    warnings.push(
      `It has ${counted(errors.length, 'error')} that neither mod had. In ${errors[0].file || 'the project'}: ${errors[0].message}`,
    );
  return warnings;
}

/** The outcome of a merge: its conflicts to resolve, its notes and new problems, and the ways to take it. */
export class ResultView {
  readonly element: HTMLElement;
  readonly #run: MergeRun;
  readonly #conflicts: ConflictList;
  readonly #body = h('div', { className: 'merge-report', tabIndex: -1 });
  readonly #status = h('span', { id: 'merge-status', role: 'status' });
  readonly #check = h(
    'button',
    { title: 'Merge again with your choices, to see whether they cause problems' },
    'Check again',
  );
  #shown: MergeReport | undefined;

  constructor(run: MergeRun, events: ResultEvents) {
    this.#run = run;
    this.#conflicts = new ConflictList(run, () => this.#showStatus());
    this.#check.onclick = () => this.#update().catch(events.failed);
    const download = () => this.#download().catch(events.failed);
    const open = () => this.#open(events).catch(events.failed);
    const footer = h(
      'footer',
      {},
      this.#status,
      h('button', { onclick: events.startOver }, 'Start over'),
      this.#check,
      h('button', { onclick: open }, 'Open in the editor'),
      h('button', { className: 'primary', onclick: download }, icon('download'), 'Download the result'),
    );
    this.element = h('div', { className: 'panel' }, this.#body, footer);
    this.#show();
  }

  focus(): void {
    this.#body.focus();
  }

  #showStatus(): void {
    const { unresolved, report, isCurrent } = this.#run;
    const conflicts = counted(report.conflicts.length, 'conflict');
    const resolved = report.conflicts.length > 0 ? `${conflicts} resolved` : 'No conflicts';
    const words = unresolved.length > 0 ? `${unresolved.length.toLocaleString('en')} of ${conflicts} open` : resolved;
    const problems = report.problems.length > 0 ? `, ${counted(report.problems.length, 'new problem')}` : '';
    fill(this.#status, icon(unresolved.length > 0 || problems ? 'warning' : 'check'), words + problems);
    this.#check.ariaDisabled = String(isCurrent);
  }

  #show(): void {
    const { report, sources } = this.#run;
    const { fileCount, conflicts, problems, notes, cautions } = report;
    this.#showStatus();
    if (report === this.#shown) return;
    this.#shown = report;
    this.#conflicts.show();
    const names = VERSIONS.map((version) => `${LABELS[version]}: ${sources[version].name}`);
    const { scrollTop } = this.#body;
    fill(
      this.#body,
      h('p', {}, [...names, `Result: ${counted(fileCount, 'file')}`].join(' · ')),
      cautions.map((caution) => finding('warning', caution)),
      section(
        'Conflicts',
        conflicts.length,
        h('div', { className: 'rest' }, this.#conflicts.restButtons(conflicts)),
        this.#conflicts.element,
      ),
      section('Problems that neither mod had', problems.length, pagedList(problems, problemElement)),
      section(
        'Notes',
        notes.length,
        pagedList(notes, ({ file, message }) => finding('info', message, file)),
      ),
    );
    this.#body.scrollTop = scrollTop;
  }

  async #update(): Promise<Connection> {
    const worker = await this.#run.update();
    this.#show();
    return worker;
  }

  /** The worker with the finished result, unless the user turns back. A choice can bring a conflict, so it asks last. */
  async #finish(verb: string): Promise<Connection | undefined> {
    const worker = await this.#update();
    const warnings = warningsOf(this.#run);
    if (warnings.length === 0) return worker;
    const goesOn = await showMessage('The result is not ready to play', warnings, 'Go back', `${verb} anyway`);
    return goesOn ? worker : undefined;
  }

  async #download(): Promise<void> {
    const worker = await this.#finish('Download');
    if (!worker) return;
    const download = await withProgress('Preparing the download', () => worker.callPart('merge', 'asDownload'));
    save(download);
    this.#run.hasUnsaved = false;
    if (download.note) await showMessage('Downloaded', [download.note], 'Close');
  }

  async #open({ open }: ResultEvents): Promise<void> {
    const worker = await this.#finish('Open');
    if (worker) open(await worker.callPart('merge', 'asSource'));
  }
}

import { Cancelled } from '../cancelled';
import type { Connection } from '../connection';
import { byId, fill, h, placeholder } from '../dom';
import type { PendingEdits } from '../editor/pending-edits';
import type { Host, LazyView, View } from '../host';
import { LAZY_VIEWS } from '../lazy-views';
import type { FileView } from '../protocol';
import { showChanges } from './changes';
import { JsonView } from './json';
import { PictureView } from './picture';
import { Tabs } from './tabs';

/** Adds a view's tab and its empty panel to the page, and gives a view that loads the real one when first shown. */
function mount({ id, label, load }: LazyView, host: Host): View {
  const tab = h('button', { id: `${id}-tab`, type: 'button', role: 'tab', hidden: true }, label);
  tab.dataset.tab = id;
  tab.setAttribute('aria-controls', id);
  byId('inspector-tabs').lastElementChild?.before(tab);
  const body = h('div', { className: 'panel' });
  const failure = h('div', { className: 'panel', hidden: true });
  byId('inspector').append(h('div', { id, className: 'panel', role: 'tabpanel', ariaLabel: label }, body, failure));
  let view: View | undefined;
  return {
    async show(worker, file) {
      body.hidden = false;
      failure.hidden = true;
      try {
        view ??= (await load()).createView(body, host);
        await view.show(worker, file);
      } catch (error) {
        if (error instanceof Cancelled) return;
        fill(failure, placeholder('info', 'Nothing to show', (error as Error).message));
        body.hidden = true;
        failure.hidden = false;
      }
    },
    clear: () => view?.clear?.(),
  };
}

function explainIn(view: PictureView | JsonView): (error: Error) => void {
  return (error) => {
    if (!(error instanceof Cancelled)) view.showNone(error.message);
  };
}

/** The tabs beside the editor. Only the one in sight is kept up to date. */
export class Inspector {
  readonly json: JsonView;
  readonly #views: Record<string, View>;
  readonly #tabs: Tabs;
  /** It shows a file's picture if it has one, and else its value, until the user prefers something else. */
  #followsFile = true;

  constructor(host: Host, pending: PendingEdits) {
    const refresh = (): void => host.run(async () => {});
    const picture = new PictureView(refresh);
    const json = new JsonView(pending, {
      refresh,
      write: (path) => host.change((worker) => worker.callPart('json', 'write', path)),
      discard: (path) => host.change((worker) => worker.callPart('json', 'discard', path)),
    });
    this.json = json;
    this.#views = {
      picture: {
        show: (worker, { path }) =>
          worker
            .call('picture', path, picture.optionsFor(path))
            .then((drawn) => picture.show(path, drawn), explainIn(picture)),
        clear: () => picture.clear(),
      },
      json: {
        show: (worker, { path }) =>
          worker
            .callPart('json', 'read', path, json.wantsResolved)
            .then((text) => json.show(path, text), explainIn(json)),
        clear: () => json.clear(),
      },
      changes: {
        show: async (worker) =>
          showChanges(await worker.callPart('changes', 'list'), {
            open: (path) => host.goTo(path),
            revert: (path) => host.change(() => worker.callPart('changes', 'revert', path)),
          }),
      },
      ...Object.fromEntries(LAZY_VIEWS.map((view) => [view.id, mount(view, host)])),
    };
    this.#tabs = new Tabs('inspector-tabs', (name) => {
      this.#followsFile = name === 'picture';
      refresh();
    });
  }

  select(name: string): void {
    this.#tabs.select(name);
  }

  /** Brings a file's value into sight, as it can be edited. */
  async showJson(worker: Connection, file: FileView): Promise<void> {
    this.select('json');
    this.json.showAsAuthored();
    await this.show(worker, file);
  }

  /** Offers the tabs that suit a file, and chooses one if the user has not, or if theirs is gone. */
  offerFor(file: FileView, isNewlyShown: boolean): void {
    for (const { id, appliesTo } of LAZY_VIEWS) byId(`${id}-tab`).hidden = !appliesTo(file);
    const isGone = LAZY_VIEWS.some(({ id, appliesTo }) => id === this.#tabs.current && !appliesTo(file));
    const first = LAZY_VIEWS.find(({ isFirstChoice, appliesTo }) => isFirstChoice && appliesTo(file))?.id;
    if (isGone || (isNewlyShown && this.#followsFile)) this.select(first ?? (file.hasPicture ? 'picture' : 'json'));
  }

  async show(worker: Connection, file: FileView): Promise<void> {
    await this.#views[this.#tabs.current]?.show(worker, file);
  }

  clear(): void {
    this.#followsFile = true;
    for (const view of Object.values(this.#views)) view.clear?.();
  }
}

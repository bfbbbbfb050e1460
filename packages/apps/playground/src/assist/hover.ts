import type { Extension } from '@codemirror/state';
import { closeHoverTooltips, type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { h } from '../dom';
import { offsetMapper } from '../editor/line-endings';
import type { Host } from '../host';
import { goToDefinition, startRename } from './names';
import { questionAt } from './question';

async function tooltipAt(host: Host, view: EditorView, position: number): Promise<Tooltip | null> {
  const { state } = view;
  const question = questionAt(host, state, position);
  const found = await host.ask((worker) => worker.callPart('assist', 'hover', question)).catch(() => undefined);
  if (!found || view.state.doc !== state.doc) return null;
  const { range, title, meaning, facts, isName } = found;
  const link = (label: string, action: typeof startRename): HTMLElement => {
    const onclick = (): void => {
      view.dispatch({ effects: closeHoverTooltips });
      view.focus();
      action(host, question);
    };
    return h('button', { className: 'link', onclick }, label);
  };
  const dom = h(
    'div',
    { className: 'hover', role: 'status' },
    h('code', {}, title),
    meaning && h('p', {}, meaning),
    facts.length > 0 &&
      h(
        'dl',
        {},
        facts.map(({ label, text }) => [h('dt', {}, label), h('dd', {}, text)]),
      ),
    isName && h('footer', {}, link('Go to definition (F12)', goToDefinition), link('Rename (F2)', startRename)),
  );
  const toEditor = offsetMapper(state);
  return { pos: toEditor(range.start), end: toEditor(range.end), create: () => ({ dom }) };
}

export function hover(host: Host): Extension {
  return hoverTooltip((view, position) => tooltipAt(host, view, position), { hideOnChange: true });
}

import type { Versions } from '@fl/toolkit';
import { h, icon } from '../dom';
import type { Source } from '../protocol';
import { droppedSource, pickedSource } from '../sources';
import { counted } from '../tally';
import { LABELS, VERSIONS, type Version } from './protocol';

const ABOUT: Versions<string> = {
  base: "What both mods started from, such as the game's own files.",
  ours: 'The first mod. The result keeps its layout.',
  theirs: 'The second mod. Its changes are applied to the first.',
};

export interface SetupEvents {
  merge(sources: Versions<Source>, overlays: boolean): void;
  failed(error: unknown): void;
}

/** The place where one of the three is dropped or chosen. */
function slot(version: Version, take: (source: Source) => void, failed: SetupEvents['failed']): HTMLElement {
  const chosen = h('strong', { role: 'status' }, 'Drop it here');
  const receive = async (pending: Promise<Source>): Promise<void> => {
    const source = await pending;
    chosen.textContent = source.isFolder ? `${source.name}, ${counted(source.files.size, 'file')}` : source.name;
    element.classList.add('filled');
    take(source);
  };
  const picker = (label: string, symbol: string, webkitdirectory: boolean): HTMLElement[] => {
    const input = h('input', { id: `merge-${version}-${symbol}`, type: 'file', hidden: true, webkitdirectory });
    input.onchange = () => {
      receive(pickedSource([...(input.files ?? [])])).catch(failed);
      input.value = '';
    };
    return [h('button', { onclick: () => input.click() }, icon(symbol), label), input];
  };
  const element = h(
    'section',
    { className: 'slot', role: 'group', ariaLabel: LABELS[version] },
    h('h3', {}, LABELS[version]),
    h('p', {}, ABOUT[version]),
    chosen,
    h('div', {}, picker('Folder…', 'folder', true), picker('Archive or file…', 'file', false)),
  );
  element.ondragover = () => element.classList.add('target');
  element.ondragleave = () => element.classList.remove('target');
  element.ondrop = ({ dataTransfer }) => {
    element.classList.remove('target');
    if (dataTransfer) receive(droppedSource(dataTransfer)).catch(failed);
  };
  return element;
}

/** The form that asks what to merge, and how. */
export function setupForm({ merge, failed }: SetupEvents): HTMLElement {
  const sources: Partial<Versions<Source>> = {};
  const overlays = h('input', { type: 'radio', name: 'merge-kind', checked: true });
  const whole = h('input', { type: 'radio', name: 'merge-kind' });
  const option = (input: HTMLElement, title: string, about: string) =>
    h('label', {}, input, h('span', {}, h('strong', {}, title), ` ${about}`));
  const start = (): void => {
    const { base, ours, theirs } = sources;
    if (base && ours && theirs) merge({ base, ours, theirs }, overlays.checked);
    else failed(new Error(`Choose these first: ${VERSIONS.filter((version) => !sources[version]).join(', ')}.`));
  };
  return h(
    'div',
    { className: 'merge-setup' },
    h(
      'div',
      { className: 'slots' },
      VERSIONS.map((version) => slot(version, (source) => Object.assign(sources, { [version]: source }), failed)),
    ),
    h(
      'fieldset',
      {},
      h('legend', {}, 'What do the two mods contain?'),
      option(overlays, 'Only the files that they change.', 'They are overlays. The result is an overlay too.'),
      option(whole, 'A complete copy of the base.', 'A file that is missing from either mod is deleted.'),
    ),
    h('button', { className: 'primary', onclick: start }, 'Merge'),
  );
}

import { h, icon } from '../dom';

/** Out, fit and in, for a status bar. */
export function zoomButtons(zoom: (steps: number) => void, fit: () => void): HTMLElement {
  return h(
    'span',
    { className: 'zoom' },
    h('button', { className: 'quiet', ariaLabel: 'Zoom out', onclick: () => zoom(-1) }, icon('minus')),
    h('button', { className: 'quiet', title: 'Fit to the panel', onclick: fit }, 'Fit'),
    h('button', { className: 'quiet', ariaLabel: 'Zoom in', onclick: () => zoom(1) }, icon('plus')),
  );
}

// The script of a picture's page.
import type { FromPage, ToPage, View } from '../protocol';

/** What survives while the page is hidden. */
interface State {
  view: View;
  /** `undefined` while the picture is fitted to the panel. */
  zoom?: number | undefined;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): State | undefined;
  setState(state: State): void;
};

const ZOOM_STEP = 1.4;
const LEAST_ZOOM = 0.05;
const MOST_ZOOM = 40;
const MOST_FITTED = 1.5;
const MARGIN = 12;
/** A press that moves further than this many pixels is a drag, and no click. */
const LEAST_DRAG = 4;

const editor = acquireVsCodeApi();
const state = editor.getState() ?? { view: {} };
const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const stage = byId('stage');
const choice = byId('views') as HTMLSelectElement;
let picture: SVGSVGElement | undefined;
let views: (View & { label: string })[] = [];
let dragged = 0;

function scale(): number {
  const fitted = (stage.clientWidth - 2 * MARGIN) / (picture?.viewBox.baseVal.width ?? 1);
  return state.zoom ?? Math.max(LEAST_ZOOM, Math.min(fitted, MOST_FITTED));
}

function resize(): void {
  if (!picture) return;
  picture.style.width = `${Math.floor(picture.viewBox.baseVal.width * scale())}px`;
  byId('fit').textContent = `${Math.round(scale() * 100)}%`;
}

function setZoom(zoom: number | undefined): void {
  state.zoom = zoom;
  editor.setState(state);
  resize();
}

/** The spot under the pointer, or else the middle, stays where it is. */
function zoomBy(factor: number, pointer?: MouseEvent): void {
  if (!picture) return;
  const { clientX: x = innerWidth / 2, clientY: y = innerHeight / 2 } = pointer ?? {};
  const before = picture.getBoundingClientRect();
  setZoom(Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, scale() * factor)));
  const after = picture.getBoundingClientRect();
  const growth = after.width / before.width;
  stage.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
}

function choose({ layer, variant }: View): void {
  state.view = { layer, variant };
  editor.setState(state);
  editor.postMessage({ view: state.view });
}

function offerViews({ dataset }: SVGSVGElement): void {
  views = JSON.parse(dataset.views ?? '[]');
  const chosen = views.findIndex(({ layer, variant }) => layer === state.view.layer && variant === state.view.variant);
  choice.replaceChildren(...views.map(({ label }, index) => new Option(label, '', false, index === chosen)));
  choice.hidden = views.length === 0;
}

/** With a problem, the last picture stays: a half-typed line should not empty the panel. */
function show(message: ToPage): void {
  byId('problem').textContent = 'problem' in message ? message.problem : '';
  if ('problem' in message) return;
  // Read as XML, in which there is no HTML to hide. The page's policy would not run a script in it either.
  const parsed = new DOMParser().parseFromString(message.svg, 'image/svg+xml');
  const root = parsed.documentElement;
  if (!(root instanceof SVGSVGElement) || parsed.querySelector('parsererror')) {
    byId('problem').textContent = 'The picture cannot be shown, because its SVG is invalid.';
    return;
  }
  picture = root;
  offerViews(root);
  resize();
  stage.replaceChildren(root);
}

/** Lines and labels lie over the shapes that have a source, so all that is under the pointer counts. */
function goToSource({ clientX, clientY }: MouseEvent): void {
  const marked = document.elementsFromPoint(clientX, clientY).map((element) => element.closest('[data-path]'));
  const element = marked.find(Boolean);
  if (!element) return;
  const file = element.closest('[data-file]')?.getAttribute('data-file') ?? undefined;
  editor.postMessage({ source: { path: JSON.parse(element.getAttribute('data-path') ?? '[]'), file } });
}

byId('in').onclick = () => zoomBy(ZOOM_STEP);
byId('out').onclick = () => zoomBy(1 / ZOOM_STEP);
byId('fit').onclick = () => setZoom(undefined);
choice.onchange = () => choose(views[choice.selectedIndex] ?? {});
stage.onwheel = (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomBy(ZOOM_STEP ** (-event.deltaY / 100), event);
};
stage.onpointerdown = () => {
  dragged = 0;
};
stage.onpointermove = ({ buttons, pointerType, movementX, movementY }) => {
  if (buttons !== 1 || pointerType !== 'mouse') return;
  dragged += Math.hypot(movementX, movementY);
  stage.scrollBy(-movementX, -movementY);
};
stage.onclick = (event) => {
  // A plug-in's picture may hold a link, which must lead nowhere.
  event.preventDefault();
  event.stopPropagation();
  if (dragged < LEAST_DRAG) goToSource(event);
};
new ResizeObserver(resize).observe(stage);
addEventListener('message', ({ data }: MessageEvent<ToPage>) => show(data));
choose(state.view);

import type { Connection } from '../connection';
import { fill, h, placeholder } from '../dom';
import type { View } from '../host';
import type { FileView } from '../protocol';
import { zoomButtons } from '../views/zoom-buttons';
import './level.css';
import type { Stage } from './stage';

const HOW = 'Drag to orbit, with Shift to pan.';
const KEYS = 'Level in 3D; arrows orbit, with Shift they pan, plus and minus zoom, zero fits';
const NO_WEBGL =
  'The 3D view needs WebGL 2, which this browser does not support or has turned off. The Picture tab shows the level as a map.';

/** A level in 3D. */
class LevelView implements View {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: WebGL2RenderingContext;
  readonly #layer = h('select', { ariaLabel: 'Layer' });
  readonly #notes = h('p', { className: 'level-notes' });
  #stage: Stage | undefined;
  #shownPath: string | undefined;

  constructor(panel: HTMLElement, canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#canvas = canvas;
    this.#context = context;
    this.#layer.onchange = () => {
      this.#showLayer();
      this.#stage?.fit();
    };
    const zoom = zoomButtons(
      (steps) => this.#stage?.zoom(steps),
      () => this.#stage?.fit(),
    );
    panel.append(
      h('div', { className: 'level-stage' }, canvas),
      this.#notes,
      h('div', { className: 'status' }, this.#layer, h('span', { className: 'grow', title: HOW }, HOW), zoom),
    );
  }

  async show(worker: Connection, { path }: FileView): Promise<void> {
    const isShown = path === this.#shownPath;
    const [model, { Stage }] = await Promise.all([worker.callPart('level', 'model', path, isShown), import('./stage')]);
    if (!model) return;
    this.#stage ??= new Stage(this.#canvas, this.#context);
    const layers = await this.#stage.load(model.glb);
    const chosen = isShown ? this.#layer.value : '';
    const options = layers
      .map(String)
      .map((value) => h('option', { value, selected: value === chosen }, `Layer ${value}`));
    fill(this.#layer, h('option', { value: '' }, 'All layers'), options);
    this.#layer.hidden = layers.length < 2;
    this.#notes.textContent = model.notes.join(' ');
    this.#showLayer();
    if (!isShown) this.#stage.fit();
    this.#shownPath = path;
  }

  clear(): void {
    this.#shownPath = undefined;
  }

  #showLayer(): void {
    this.#stage?.showLayer(this.#layer.value === '' ? undefined : Number(this.#layer.value));
  }
}

export function createView(panel: HTMLElement): View {
  const canvas = h('canvas', { tabIndex: 0, role: 'application', ariaLabel: KEYS });
  const context = canvas.getContext('webgl2');
  if (context) return new LevelView(panel, canvas, context);
  panel.append(placeholder('picture', 'The 3D view is not available', NO_WEBGL));
  return { show: async () => {} };
}

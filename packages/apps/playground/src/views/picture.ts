import { byId, fill, h, placeholder, save } from '../dom';
import { nameOf } from '../paths';
import type { Picture, PictureOptions } from '../protocol';

const ZOOM_STEP = 1.4;
const LEAST_ZOOM = 0.05;
const MOST_ZOOM = 40;
const LEAST_LEGIBLE = 0.8;
const MOST_FITTED = 1.5;
const MARGIN = 16;

/** Lets the page's style sheet replace the greys that every picture is drawn in. */
const THEMED = Object.entries({ paper: '#ffffff', ink: '#1f2328', muted: '#656d76', grid: '#e1e4e8' })
  .flatMap(([name, colour]) =>
    ['fill', 'stroke'].map((paint) => `[${paint}="${colour}"] { ${paint}: var(--picture-${name}, ${colour}) }`),
  )
  .join('\n');

/** A picture that can be zoomed and dragged. It is in the page itself, so its tooltips work and its text can be found. */
export class PictureView {
  readonly #stage = byId('stage');
  // Keeps the page's styles and the picture's class names apart.
  readonly #sheet = byId('sheet').attachShadow({ mode: 'open' });
  readonly #choice = byId<HTMLSelectElement>('picture-view');
  /** The layers or variants that the picture lists, and the file that they are for. */
  #views: { path: string; all: (PictureOptions & { label: string })[] } | undefined;
  #shown: { subject: string; svg: string; element: SVGSVGElement } | undefined;
  /** A picture opens fitted to the panel, but no smaller than its text can be read at. */
  #zoom: number | 'legible' | 'whole' = 'legible';

  constructor(refresh: () => void) {
    this.#choice.onchange = refresh;
    const stage = this.#stage;
    const fit = (): void => {
      this.#zoom = 'whole';
      this.#resize();
    };
    const zoomIn = () => this.#zoomBy(ZOOM_STEP);
    const zoomOut = () => this.#zoomBy(1 / ZOOM_STEP);
    byId('zoom-in').onclick = zoomIn;
    byId('zoom-out').onclick = zoomOut;
    byId('zoom-fit').onclick = fit;
    byId('save-picture').onclick = () => {
      const { subject = '', svg = '' } = this.#shown ?? {};
      save({ name: `${nameOf(subject) || 'project'}.svg`, contents: new Blob([svg]) });
    };
    const keys: Record<string, () => void> = { '+': zoomIn, '=': zoomIn, '-': zoomOut, 0: fit };
    stage.onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (!ctrlKey && !metaKey) keys[key]?.();
    };
    stage.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.#zoomBy(ZOOM_STEP ** (-event.deltaY / 100), event);
    };
    byId('sheet').onpointerdown = ({ pointerId, pointerType }) => {
      if (pointerType === 'mouse') byId('sheet').setPointerCapture(pointerId);
    };
    byId('sheet').onpointermove = ({ pointerId, movementX, movementY }) => {
      if (byId('sheet').hasPointerCapture(pointerId)) stage.scrollBy(-movementX, -movementY);
    };
    new ResizeObserver(() => this.#resize()).observe(stage, { box: 'border-box' });
  }

  /** How the user has chosen to have a file drawn. */
  optionsFor(path: string): PictureOptions {
    const { layer, variant } = (path === this.#views?.path && this.#views.all[this.#choice.selectedIndex]) || {};
    return { layer, variant };
  }

  #offerViews(path: string, { dataset }: SVGSVGElement): void {
    const chosen = path === this.#views?.path ? this.#choice.value : undefined;
    this.#views = { path, all: JSON.parse(dataset.views ?? '[]') };
    const options = this.#views.all.map(({ label }) =>
      h('option', { value: label, selected: label === chosen }, label),
    );
    fill(this.#choice, options);
    this.#choice.hidden = options.length === 0;
  }

  get #scale(): number {
    if (typeof this.#zoom === 'number') return this.#zoom;
    const { width = 1, height = 1 } = this.#shown?.element.viewBox.baseVal ?? {};
    const across = (this.#stage.clientWidth - 2 * MARGIN) / width;
    const down = (this.#stage.offsetHeight - 2 * MARGIN) / height;
    return Math.max(this.#zoom === 'whole' ? LEAST_ZOOM : LEAST_LEGIBLE, Math.min(across, down, MOST_FITTED));
  }

  #resize(): void {
    if (!this.#shown) return;
    const { style, viewBox } = this.#shown.element;
    style.cssText = `display: block; height: auto; width: ${Math.floor(viewBox.baseVal.width * this.#scale)}px`;
    byId('zoom-fit').textContent = `${Math.round(this.#scale * 100)}%`;
  }

  /** The spot under the pointer, or else the middle, stays where it is. */
  #zoomBy(factor: number, pointer?: MouseEvent): void {
    if (!this.#shown) return;
    const stage = this.#stage.getBoundingClientRect();
    const { clientX: x = stage.x + stage.width / 2, clientY: y = stage.y + stage.height / 2 } = pointer ?? {};
    const before = this.#shown.element.getBoundingClientRect();
    this.#zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, this.#scale * factor));
    this.#resize();
    const after = this.#shown.element.getBoundingClientRect();
    const growth = after.width / before.width;
    this.#stage.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
  }

  show(path: string, { svg, isOfProject }: Picture): void {
    const subject = isOfProject ? '' : path;
    const isAnother = subject !== this.#shown?.subject;
    if (isAnother) this.#zoom = 'legible';
    // Read as XML, in which there is no HTML to hide. The page's policy would not run a script in it either.
    const parsed = svg === this.#shown?.svg ? undefined : new DOMParser().parseFromString(svg, 'image/svg+xml');
    const element = parsed ? parsed.documentElement : this.#shown?.element;
    if (!(element instanceof SVGSVGElement) || parsed?.querySelector('parsererror')) {
      this.showNone('The picture cannot be shown, because its SVG is invalid.');
      return;
    }
    byId('picture-note').textContent = isOfProject ? 'The project as a whole' : '';
    byId('picture-body').hidden = false;
    fill(byId('picture-none'));
    this.#shown = { subject, svg, element };
    this.#offerViews(path, element);
    this.#resize();
    if (!parsed) return;
    this.#stage.classList.toggle('true-colours', element.querySelector('image') !== null);
    this.#sheet.replaceChildren(h('style', {}, THEMED), element);
    if (isAnother) this.#scrollToStart(element);
  }

  /** The corner of a large picture may be empty, and then its topmost part is brought into sight. */
  #scrollToStart(picture: SVGSVGElement): void {
    this.#stage.scrollTo(0, 0);
    const stage = this.#stage.getBoundingClientRect();
    const parts = Array.from(picture.querySelectorAll('g[data-path]'), (part) => part.getBoundingClientRect());
    const isInSight = ({ x, y, width, height }: DOMRect): boolean =>
      x + width / 2 < stage.right && y + height / 2 < stage.bottom;
    if (parts.length === 0 || parts.some(isInSight)) return;
    const first = parts.reduce((topmost, part) => (part.y < topmost.y ? part : topmost));
    this.#stage.scrollTo(first.x - stage.x - stage.width / 4, first.y - stage.y - stage.height / 2);
  }

  showNone(reason: string): void {
    this.clear();
    byId('picture-body').hidden = true;
    fill(byId('picture-none'), placeholder('picture', 'No picture', reason));
  }

  clear(): void {
    this.#shown = undefined;
    this.#views = undefined;
    this.#sheet.replaceChildren();
  }
}

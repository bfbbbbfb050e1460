import type { Connection } from '../connection';
import { fill, h } from '../dom';
import type { Host, View } from '../host';
import type { FileView } from '../protocol';
import { zoomButtons } from '../views/zoom-buttons';
import { Brush } from './brush';
import { aspectOf, describePixel, type Pixel, pixelsUnder } from './pixels';
import type { Raster } from './protocol';
import './raster.css';

const KEYS = 'Map; arrows move, with Shift by ten, Space paints, plus and minus zoom, zero fits';
const ZOOM_STEP = 1.5;
const MOST_ZOOM = 40;
const MARGIN = 16;
const LONG_STEP = 10;
const ARROWS: Readonly<Record<string, Pixel>> = {
  ArrowLeft: { col: -1, row: 0 },
  ArrowRight: { col: 1, row: 0 },
  ArrowUp: { col: 0, row: -1 },
  ArrowDown: { col: 0, row: 1 },
};

/** What is being painted, from a press until its release. */
interface Stroke {
  path: string;
  grey: number;
  pixels: Set<number>;
  last: Pixel;
}

/** A frontline or a tile of terrain, which is read under the pointer. A frontline can also be painted. */
class RasterView implements View {
  readonly #host: Host;
  readonly #brush = new Brush(() => this.#showCursor());
  readonly #canvas = h('canvas');
  readonly #marker = h('div', { className: 'marker', hidden: true });
  readonly #sheet = h('div', { className: 'raster-sheet' }, this.#canvas, this.#marker);
  readonly #stage = h('div', { className: 'raster-stage', tabIndex: 0, role: 'application', ariaLabel: KEYS });
  readonly #legend = h('ul', { className: 'raster-legend' });
  readonly #reading = h('output', { className: 'raster-reading' });
  #shown: { path: string; raster: Raster } | undefined;
  #cursor: Pixel | undefined;
  #stroke: Stroke | undefined;
  /** 1 fits the panel. */
  #zoom = 1;

  constructor(panel: HTMLElement, host: Host) {
    this.#host = host;
    const canvas = this.#canvas;
    canvas.onpointerdown = (event) => {
      this.#moveTo(this.#pixelAt(event));
      if (event.button === 0 && this.#startStroke()) canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => this.#moveTo(this.#pixelAt(event));
    canvas.onlostpointercapture = () => this.#endStroke();
    this.#stage.onkeydown = (event) => this.#onKey(event);
    this.#stage.onkeyup = ({ key }) => key === ' ' && this.#endStroke();
    this.#stage.onblur = () => this.#endStroke();
    this.#stage.append(this.#sheet);
    new ResizeObserver(() => this.#resize()).observe(this.#stage, { box: 'border-box' });
    const zoom = zoomButtons(
      (steps) => this.#zoomTo(this.#zoom * ZOOM_STEP ** steps),
      () => this.#zoomTo(1),
    );
    const readout = h('div', { className: 'raster-readout' }, this.#reading, zoom);
    panel.append(this.#brush.element, readout, this.#stage, this.#legend);
  }

  async show(worker: Connection, { path }: FileView): Promise<void> {
    const raster = await worker.callPart('raster', 'read', path);
    const { width, height, rgba, painting, legend } = raster;
    const isSameFile = path === this.#shown?.path;
    this.#shown = { path, raster };
    if (!isSameFile) {
      this.#cursor = undefined;
      this.#zoom = 1;
    }
    this.#brush.offer(painting?.paints ?? [], isSameFile);
    Object.assign(this.#canvas, { width, height });
    this.#canvas.classList.toggle('smooth', !raster.meanings);
    this.#canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
    // The next stroke may have begun before the last one was answered.
    if (this.#stroke) this.#preview(this.#stroke.pixels, this.#stroke.grey);
    const entries = legend.map(({ label, color }) => {
      const swatch = h('i');
      swatch.style.background = color;
      return h('li', {}, swatch, label);
    });
    fill(this.#legend, entries);
    this.#resize();
    this.#showCursor();
  }

  clear(): void {
    this.#shown = undefined;
    this.#stroke = undefined;
  }

  #resize(): void {
    if (!this.#shown) return;
    const aspect = aspectOf(this.#shown.raster);
    const { offsetWidth, offsetHeight } = this.#stage;
    const width = Math.min(offsetWidth - 2 * MARGIN, (offsetHeight - 2 * MARGIN) * aspect) * this.#zoom;
    this.#sheet.style.cssText = `width: ${Math.floor(width)}px; height: ${Math.floor(width / aspect)}px`;
  }

  /** The middle of what is in sight stays there. */
  #zoomTo(zoom: number): void {
    const stage = this.#stage;
    const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
    const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
    this.#zoom = Math.min(MOST_ZOOM, Math.max(1, zoom));
    this.#resize();
    stage.scrollTo(
      across * stage.scrollWidth - stage.clientWidth / 2,
      down * stage.scrollHeight - stage.clientHeight / 2,
    );
  }

  /** It may lie outside the image, while a stroke has the pointer. */
  #pixelAt({ clientX, clientY }: PointerEvent): Pixel {
    const box = this.#canvas.getBoundingClientRect();
    return {
      col: Math.floor(((clientX - box.x) / box.width) * this.#canvas.width),
      row: Math.floor(((clientY - box.y) / box.height) * this.#canvas.height),
    };
  }

  #inside({ col, row }: Pixel): Pixel {
    const { width, height } = this.#canvas;
    return { col: Math.min(width - 1, Math.max(0, col)), row: Math.min(height - 1, Math.max(0, row)) };
  }

  #moveTo(pixel: Pixel): void {
    this.#cursor = this.#inside(pixel);
    this.#extendStroke(pixel);
    this.#showCursor();
  }

  #showCursor(): void {
    const cursor = this.#cursor;
    const { size, grey } = this.#brush;
    this.#sheet.classList.toggle('painting', grey !== undefined);
    this.#marker.hidden = !cursor;
    this.#reading.value =
      cursor && this.#shown ? describePixel(this.#shown.raster, cursor) : 'Point at the map to read it.';
    if (!cursor) return;
    const { width, height } = this.#canvas;
    const reach = (size - 1) / 2;
    Object.assign(this.#marker.style, {
      left: `${(100 * (cursor.col - reach)) / width}%`,
      top: `${(100 * (cursor.row - reach)) / height}%`,
      width: `${(100 * size) / width}%`,
      height: `${(100 * size) / height}%`,
      borderRadius: size > 3 ? '50%' : '0',
    });
  }

  #onKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const arrow = ARROWS[key];
    if (arrow) {
      const { col, row } = this.#cursor ?? { col: this.#canvas.width >> 1, row: this.#canvas.height >> 1 };
      const step = shiftKey ? LONG_STEP : 1;
      this.#moveTo(this.#inside({ col: col + step * arrow.col, row: row + step * arrow.row }));
      this.#marker.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else if (key === ' ') this.#startStroke();
    else if (key === '+' || key === '=') this.#zoomTo(this.#zoom * ZOOM_STEP);
    else if (key === '-') this.#zoomTo(this.#zoom / ZOOM_STEP);
    else if (key === '0') this.#zoomTo(1);
    else return;
    event.preventDefault();
  }

  /** Says whether one began. */
  #startStroke(): boolean {
    const { grey } = this.#brush;
    if (this.#stroke || grey === undefined || !this.#cursor || !this.#shown) return false;
    this.#stroke = { path: this.#shown.path, grey, pixels: new Set(), last: this.#cursor };
    this.#extendStroke(this.#cursor);
    return true;
  }

  #extendStroke(to: Pixel): void {
    const stroke = this.#stroke;
    if (!stroke || !this.#shown) return;
    const { raster } = this.#shown;
    const added: number[] = [];
    for (const { col, row } of pixelsUnder(raster, stroke.last, to, this.#brush.size)) {
      const at = row * raster.width + col;
      if (!stroke.pixels.has(at)) added.push(at);
      stroke.pixels.add(at);
    }
    stroke.last = to;
    this.#preview(added, stroke.grey);
  }

  #preview(pixels: Iterable<number>, grey: number): void {
    const context = this.#canvas.getContext('2d');
    if (!context || !this.#shown) return;
    const { width, values, painting } = this.#shown.raster;
    context.fillStyle = painting?.colors[grey] ?? '';
    for (const at of pixels) {
      values[at] = grey;
      context.fillRect(at % width, Math.floor(at / width), 1, 1);
    }
  }

  #endStroke(): void {
    if (!this.#stroke) return;
    const { path, pixels, grey } = this.#stroke;
    this.#stroke = undefined;
    this.#host.change((worker) => worker.callPart('raster', 'paint', path, pixels, grey));
  }
}

export function createView(panel: HTMLElement, host: Host): View {
  return new RasterView(panel, host);
}

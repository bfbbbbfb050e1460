import type { ResvgRenderOptions } from '@resvg/resvg-js';
import { element } from './markup';
import { importRenderer, type Renderer } from './node/renderer';
import { FONT_FAMILY } from './text';

/** A picture could not be turned into a PNG. The message gives the cause and the remedy. */
export class RasterizeError extends Error {
  override name = 'RasterizeError';
}

const USE_SVG = 'or write the picture as .svg instead.';

/** 256 MiB of RGBA. A larger picture is scaled down to this. */
const MOST_PIXELS = 2 ** 26;

/** The renderer does not know `image-rendering: pixelated` and falls back on its default, so that is set to match. */
const OPTIONS: ResvgRenderOptions = { logLevel: 'off', imageRendering: 1, font: { loadSystemFonts: true } };

async function loadRenderer(): Promise<Renderer> {
  try {
    return await importRenderer();
  } catch (cause) {
    const message = `PNG output needs the package @resvg/resvg-js, which could not be loaded. Run "npm install @resvg/resvg-js", ${USE_SVG}`;
    throw new RasterizeError(message, { cause });
  }
}

/** Without a font, the renderer leaves text out and says nothing. */
function canDrawText({ Resvg }: Renderer): boolean {
  const probe = element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width: 16, height: 16, 'font-family': FONT_FAMILY },
    element('text', { y: 12 }, 'H'),
  );
  return new Resvg(String(probe), OPTIONS).render().pixels.some((channel) => channel !== 0);
}

let hasFont: boolean | undefined;

/** Draws an SVG file as a PNG, with the system's fonts. Rejects with a `RasterizeError`. */
export async function rasterize(svg: string): Promise<Uint8Array> {
  const renderer = await loadRenderer();
  hasFont ??= canDrawText(renderer);
  if (!hasFont && svg.includes('<text')) {
    throw new RasterizeError(`This system has no font for drawing text. Install one, such as DejaVu Sans, ${USE_SVG}`);
  }
  try {
    const drawing = new renderer.Resvg(svg, OPTIONS);
    const zoom = Math.sqrt(MOST_PIXELS / (drawing.width * drawing.height));
    const fitted = zoom < 1 ? new renderer.Resvg(svg, { ...OPTIONS, fitTo: { mode: 'zoom', value: zoom } }) : drawing;
    return new Uint8Array(fitted.render().asPng());
  } catch (cause) {
    throw new RasterizeError(`The picture could not be drawn: ${(cause as Error).message}.`, { cause });
  }
}

// Replaces `node/renderer.ts` of @fl/svg. WebAssembly cannot see the system's fonts, so it brings its own.
import { getRawAsset } from 'node:sea';
import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm';

const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];

const asset = (name: string): Uint8Array<ArrayBuffer> => new Uint8Array(getRawAsset(name) as ArrayBuffer);

class ResvgWithFonts extends Resvg {
  constructor(svg: string, options?: ResvgRenderOptions) {
    super(svg, { ...options, font: { fontBuffers: FONTS.map(asset) } });
  }
}

let started: Promise<void> | undefined;

export async function importRenderer(): Promise<{ Resvg: typeof ResvgWithFonts }> {
  started ??= initWasm(asset('resvg.wasm'));
  await started;
  return { Resvg: ResvgWithFonts };
}

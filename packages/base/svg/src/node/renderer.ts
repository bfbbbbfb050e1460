// The executables cannot hold native code, so their build puts a WebAssembly renderer in the place of this module.

export type Renderer = typeof import('@resvg/resvg-js');

export function importRenderer(): Promise<Renderer> {
  return import('@resvg/resvg-js');
}

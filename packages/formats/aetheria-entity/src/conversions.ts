import type { Blend } from '@fl/blend';
import type { Document } from '@fl/core';
import type { Conversion } from '@fl/core/format';

/** The conversion from an entity to a GLB model of one variant. Its code is loaded on first use. */
export const conversions: readonly Conversion[] = [
  {
    from: 'aetheria-entity',
    to: 'glb',
    isPicture: true,
    refusesErrors: true,
    async convert(document, { variant, folder }) {
      const { assemble } = await import('./model/assemble');
      const { bytes, diagnostics } = await assemble(document as Document<Blend>, { variant, folder: await folder?.() });
      return { files: bytes ? [{ extension: '.glb', bytes }] : [], losses: [], notes: diagnostics };
    },
  },
];

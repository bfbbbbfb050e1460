import { nearest, show } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { TEXTURE_MAPS } from '../contract';
import type { EntityGraph } from '../entity-graph';
import type { Part } from '../part';
import { checkFields, listed, type Report, requireFields } from './fields';

const PALETTE = ['material.palette_primary', 'material.palette_secondary', 'material.palette_tertiary'] as const;
const MASK_CHANNELS = ['texture.channel_r', 'texture.channel_g', 'texture.channel_b', 'texture.channel_a'] as const;
const DATA_COLORSPACES = ['Non-Color', 'Raw', 'Generic Data'];

function checkPaint(graph: EntityGraph, material: Part<'material'>, report: Report): void {
  const maps = groupBy(graph.imagesOf(material), (image) => image.get('texture.map'));
  const keys = ['material.paint_model', ...PALETTE] as const;
  if (!maps.has('paint_mask') && keys.every((key) => material.written(key) === undefined)) return;
  requireFields(report, 'aetheria/paint-material', material, keys);
  for (const map of TEXTURE_MAPS) {
    const images = maps.get(map) ?? [];
    if (images.length === 1) continue;
    const found = images.length === 0 ? 'none' : listed(images.map(({ name }) => show(name)));
    const message = `${material.title} is paintable, so it needs one image whose aetheria.texture.map is ${show(map)}, but has ${found}.`;
    const misspelt = nearest(map, maps.keys());
    report.error('aetheria/paint-material', material.path, message, {
      hint: misspelt
        ? `Check the image whose map is ${show(misspelt)}, which may be a typo.`
        : 'Use exactly one such image in the material. Its Image Texture node does not have to be connected.',
    });
  }
}

export function checkMaterials(graph: EntityGraph, report: Report): void {
  for (const material of graph.materials) {
    checkFields(report, 'aetheria/object-role', material, ['role']);
    checkPaint(graph, material, report);
  }
  for (const image of graph.images) {
    checkFields(report, 'aetheria/object-role', image, ['role']);
    if (image.get('texture.map') !== 'paint_mask') continue;
    requireFields(report, 'aetheria/paint-channels', image, MASK_CHANNELS);
    if (DATA_COLORSPACES.includes(image.data.colorspace)) continue;
    const message = `${image.title} is a paint mask in the colour space ${show(image.data.colorspace)}, which distorts its weights.`;
    report.error('aetheria/paint-material', [...image.path, 'colorspace'], message, {
      hint: 'Set its Color Space to Non-Color.',
    });
  }
}

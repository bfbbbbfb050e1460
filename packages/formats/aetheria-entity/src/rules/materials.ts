import { nearest, show } from '@fl/core/format';
import { TEXTURE_MAPS } from '../contract';
import type { Part } from '../part';
import { groupBy, type Survey } from '../survey';
import { checkFields, listed, type Report, requireFields } from './fields';

const PALETTE = ['material.palette_primary', 'material.palette_secondary', 'material.palette_tertiary'] as const;
const MASK_CHANNELS = ['texture.channel_r', 'texture.channel_g', 'texture.channel_b', 'texture.channel_a'] as const;
const DATA_COLORSPACES = ['Non-Color', 'Raw', 'Generic Data'];

function checkPaint(survey: Survey, material: Part<'material'>, report: Report): void {
  const maps = groupBy(survey.imagesOf(material), (image) => image.get('texture.map'));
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

export function checkMaterials(survey: Survey, report: Report): void {
  for (const material of survey.materials) {
    checkFields(report, 'aetheria/object-role', material, ['role']);
    checkPaint(survey, material, report);
  }
  for (const image of survey.images) {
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

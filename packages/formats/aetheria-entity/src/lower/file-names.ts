import { sha256 } from '@fl/core/hash';

const LONGEST_STEM = 80;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A variant's id is its file name if it is safe as one everywhere. If not, a hash keeps its stand-in unique. */
export function fileNameOf(variantId = 'default'): string {
  const stem = variantId
    .toLowerCase()
    .replace(/[^a-z0-9_-]+/g, '-')
    .slice(0, LONGEST_STEM);
  if (stem === variantId && !WINDOWS_DEVICE.test(stem)) return `${stem}.prefab.json`;
  return `${stem}+${sha256(new TextEncoder().encode(variantId)).slice(0, 12)}.prefab.json`;
}

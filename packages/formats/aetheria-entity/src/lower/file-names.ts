import { sha256 } from '@fl/core/hash';
import { isWindowsName } from '@fl/core/internal';

const LONGEST_STEM = 80;

/** A variant's id is its file name if it is safe as one everywhere. If not, a hash keeps its stand-in unique. */
export function fileNameOf(variantId = 'default'): string {
  const stem = variantId
    .toLowerCase()
    .replace(/[^a-z0-9_-]+/g, '-')
    .slice(0, LONGEST_STEM);
  const plain = `${stem}.prefab.json`;
  if (stem === variantId && isWindowsName(plain)) return plain;
  return `${stem}+${sha256(new TextEncoder().encode(variantId)).slice(0, 12)}.prefab.json`;
}

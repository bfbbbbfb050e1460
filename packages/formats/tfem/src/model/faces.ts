import type { Position } from '../plan/plan';

/** Where a texture is shown, which decides how the game reads it. */
export type TextureUse = 'wall' | 'flat' | 'opening' | 'sign';

/** A texture as it looks in one use. */
export interface TextureImage {
  width: number;
  height: number;
  /** A PNG file. */
  png: Uint8Array;
  /** Whether it has see-through pixels. */
  hasHoles: boolean;
}

/** The picture of a texture, by its position in the map's list. */
export type ImageAt = (index: number, use: TextureUse) => TextureImage | undefined;

export interface Corner {
  position: Position;
  /** Across and up from the texture's lower left corner, in world units. */
  onTexture: readonly [u: number, v: number];
}

/** A flat, convex surface. Seen from its front, the corners run clockwise. */
export interface Face {
  /** A position in the map's textures. A pit's floor shows the sky, so it is there but unseen. */
  texture: number | 'sky';
  use: TextureUse;
  /** From 0 to 31, though a level may go beyond. */
  light: number;
  /** Simulated sunlight, from 0 to 1, so that surfaces without a picture can be told apart. */
  shade: number;
  corners: Corner[];
}

export const TEXELS_PER_UNIT = 8;
export const FULL_LIGHT = 31;

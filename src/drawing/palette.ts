/** Dark inks on pale tints, so that every page reads in black and white too. */
import type { HueName } from '../present/pictures.js';

export const INK = '#2b2118';
export const FAINT_INK = '#6b5d4f';
export const WHITE = '#ffffff';
export const PARCHMENT = '#faf3e1';

export interface Hue {
  ink: string;
  tint: string;
}

export const HUES = {
  red: { ink: '#9c2a1e', tint: '#f8d5cc' },
  green: { ink: '#25602f', tint: '#d5ebcd' },
  blue: { ink: '#1f4c82', tint: '#d3e4f5' },
  yellow: { ink: '#76520a', tint: '#fbe7a6' },
  orange: { ink: '#84400a', tint: '#fdd9b0' },
  pink: { ink: '#8a2456', tint: '#f9d3e6' },
  teal: { ink: '#125a5c', tint: '#c8ecea' },
  purple: { ink: '#56306f', tint: '#e3d5ee' },
} satisfies Record<HueName, Hue>;

import type { PixelColors } from '../../../maze/picture';

/** A capital letter is a darker shade of its small one, and `k` is the outline. */
export const palette: PixelColors = {
  k: '#1a1230',
  w: '#ffffff',
  c: '#fff1cf',
  s: '#c3cfe0',
  S: '#7d8cab',
  D: '#454c73',
  r: '#f5483d',
  R: '#ab2440',
  o: '#ff9a3c',
  O: '#c95c1e',
  y: '#ffdd4f',
  Y: '#d99e21',
  l: '#b8e95e',
  g: '#52b84a',
  G: '#23753f',
  a: '#c4f5ff',
  b: '#5ac6f5',
  B: '#2b72cf',
  p: '#ffbcd9',
  P: '#f2629f',
  v: '#b57ef5',
  V: '#7442bd',
  t: '#35c9b0',
  T: '#18847f',
};

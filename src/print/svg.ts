import type { Assets } from './assets.js';
import { WHITE } from './palette.js';
import { PICTURE_GRID, rounded, type Page, type Shape } from './shapes.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** XML has no way at all to write U+FFFE and U+FFFF. */
const escapeXml = (text: string): string =>
  text.replace(/[&<>\ufffe\uffff]/g, (char) => ENTITIES[char] ?? '\ufffd');

function element(
  name: string,
  attributes: Record<string, string | number | undefined>,
  content?: string,
): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`)
    .join('');
  return content === undefined ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`;
}

function elementOf(shape: Shape, { pictures, type }: Assets): string {
  if (shape.kind === 'path') {
    const { outline, fill = 'none', stroke, lineWidth } = shape;
    return element('path', { d: outline, fill, stroke, 'stroke-width': lineWidth });
  }
  const { x, y, size, colour: fill } = shape;
  if (shape.kind === 'picture') {
    const transform = `translate(${rounded(x)} ${rounded(y)}) scale(${(size / PICTURE_GRID).toFixed(5)})`;
    return element('path', { d: pictures[shape.picture], fill, transform });
  }
  const look = {
    'font-size': size,
    'font-weight': shape.bold ? 'bold' : undefined,
    'text-anchor': shape.align === 'centre' ? 'middle' : undefined,
    // Keeps a line inside its space even in a viewer's own, wider font.
    textLength: type.widthOf(shape.text, shape),
    lengthAdjust: 'spacingAndGlyphs',
  };
  return element('text', { x, y, fill, ...look }, escapeXml(shape.text));
}

/** The fonts travel inside the file. Viewers that ignore them get one of a like width. */
function styleOf({ type: { files } }: Assets): string {
  const face = (weight: string, file: Buffer): string =>
    `@font-face{font-family:Board;font-weight:${weight};src:url(data:font/ttf;base64,${file.toString('base64')})}`;
  return [
    face('normal', files.regular),
    face('bold', files.bold),
    "text{font-family:Board,Alegreya,'Times New Roman',serif;font-variant-numeric:lining-nums}",
  ].join('\n');
}

export function svgOf({ width, height, shapes }: Page, title: string, assets: Assets): string {
  const content = [
    element('title', {}, escapeXml(title)),
    element('style', {}, styleOf(assets)),
    element('rect', { width, height, fill: WHITE }),
    ...shapes.map((shape) => elementOf(shape, assets)),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: `${width}pt`,
    height: `${height}pt`,
    viewBox: `0 0 ${width} ${height}`,
    'stroke-linejoin': 'round',
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('svg', root, `\n${content.join('\n')}\n`)}\n`;
}

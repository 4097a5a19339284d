import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Assets } from './assets.js';
import { PICTURE_GRID, type Page, type Shape } from './shapes.js';
import { FEATURES, weightOf } from './typesetter.js';

function draw(pdf: PDFKit.PDFDocument, shape: Shape, { type, pictures }: Assets): void {
  if (shape.kind === 'text') {
    const x = shape.x - (shape.align === 'centre' ? type.widthOf(shape.text, shape) / 2 : 0);
    // pdfkit hands its features on to fontkit, which also takes them as switches.
    const features = { ...FEATURES } as unknown as PDFKit.Mixins.OpenTypeFeatures[];
    pdf.font(weightOf(shape)).fontSize(shape.size).fillColor(shape.colour);
    pdf.text(shape.text, x, shape.y, { lineBreak: false, baseline: 'alphabetic', features });
  } else if (shape.kind === 'picture') {
    pdf
      .save()
      .translate(shape.x, shape.y)
      .scale(shape.size / PICTURE_GRID);
    pdf.path(pictures[shape.picture]).fill(shape.colour).restore();
  } else {
    const { outline, fill, stroke, lineWidth = 1 } = shape;
    pdf.lineWidth(lineWidth).lineJoin('round');
    if (fill) pdf.fillColor(fill);
    if (stroke) pdf.strokeColor(stroke);
    pdf.path(outline)[fill && stroke ? 'fillAndStroke' : fill ? 'fill' : 'stroke']();
  }
}

export function pdfOf(pages: readonly Page[], title: string, assets: Assets): Promise<Buffer> {
  const pdf = new PDFDocument({ autoFirstPage: false, info: { Title: title } });
  for (const weight of ['regular', 'bold'] as const) {
    pdf.registerFont(weight, assets.type.files[weight], assets.type.nameInCollection);
  }
  for (const { width, height, shapes } of pages) {
    pdf.addPage({ size: [width, height], margin: 0 });
    for (const shape of shapes) draw(pdf, shape, assets);
  }
  pdf.end();
  return buffer(pdf);
}

import PDFDocument from 'pdfkit';
import type { Drawing, Ink, Shape } from './drawing.js';

type Document = InstanceType<typeof PDFDocument>;

/** The bytes of a PDF, in pieces. Each font is embedded, with only the characters that are used. */
export function renderPdf({ title, author, width, height, pages }: Drawing): Promise<Uint8Array[]> {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    size: [width, height],
    margin: 0,
    // PDFKit's default font is not embedded, and a browser does not have it.
    font: '',
    lang: 'en',
    displayTitle: true,
    info: { Title: title, Creator: 'Hanori', ...(author && { Author: author }) },
  });
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array[] = [];
    pdf.on('data', (chunk: Uint8Array) => chunks.push(chunk));
    pdf.on('end', () => resolve(chunks));
    pdf.on('error', reject);
    for (const { shapes, bookmarks } of pages) {
      pdf.addPage();
      for (const bookmark of bookmarks) pdf.outline.addItem(bookmark);
      drawPage(pdf, shapes);
    }
    pdf.end();
  });
}

function drawPage(pdf: Document, shapes: Iterable<Shape>): void {
  let fillInk: Ink | undefined;
  for (const shape of shapes) {
    if (shape.kind === 'frame' || shape.kind === 'lines') {
      pdf.strokeColor(blackPlate(shape.ink)).lineWidth(shape.weight);
    } else if (shape.ink !== fillInk) {
      fillInk = shape.ink;
      pdf.fillColor(blackPlate(fillInk));
    }
    drawShape(pdf, shape);
  }
}

function drawShape(pdf: Document, shape: Shape): void {
  switch (shape.kind) {
    case 'fill':
      for (const { x, y, width, height } of shape.boxes) pdf.rect(x, y, width, height);
      pdf.fill();
      break;
    case 'frame':
      pdf.rect(shape.box.x, shape.box.y, shape.box.width, shape.box.height).stroke();
      break;
    case 'lines':
      for (const [x1, y1, x2, y2] of shape.segments) pdf.moveTo(x1, y1).lineTo(x2, y2);
      pdf.stroke();
      break;
    case 'text': {
      // Without a list of features, PDFKit shapes word by word, and from left to right.
      const features = shape.text.includes(' ') ? [] : undefined;
      // PDFKit takes a font that fontkit has parsed, though its types do not say so.
      pdf.font(shape.font as unknown as Uint8Array, shape.size);
      pdf.text(shape.text, shape.x, shape.y, {
        lineBreak: false,
        baseline: 'alphabetic',
        features,
      });
    }
  }
}

/** Greys as CMYK with black alone, so that a press does not mix them from four inks. */
function blackPlate(ink: Ink): [number, number, number, number] {
  return [0, 0, 0, Math.round(ink * 100)];
}

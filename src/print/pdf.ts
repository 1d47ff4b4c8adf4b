import PDFDocument from 'pdfkit';
import { joinBytes } from '../core/bytes.js';
import type { Drawing } from './drawing.js';
import { INCH } from './paper.js';
import { PageWriter } from './pdf-content.js';

/** PDFKit has no option for the direction in which a viewer lays out facing pages. */
type Preferences = { _root: { data: { ViewerPreferences: { data: { Direction?: string } } } } };

/** A PDF, about a page at a time. Each font is embedded, with only the characters that are used. */
export async function* renderPdf(drawing: Drawing): AsyncGenerator<Uint8Array> {
  const { title, author, lang = 'en', width, height, dpi = INCH, pages } = drawing;
  const scale = INCH / dpi;
  const pdf = new PDFDocument({
    autoFirstPage: false,
    size: [width * scale, height * scale],
    margin: 0,
    // PDFKit's default font is not embedded, and a browser does not have it.
    font: '',
    lang,
    displayTitle: true,
    // PDFKit would keep the glyphs of every word, and each puzzle's number is a new word.
    fontLayoutCache: false,
    info: {
      Title: title,
      Creator: 'Hanori',
      // biome-ignore lint/style/noRestrictedGlobals: a fixed date reads no clock.
      CreationDate: new Date(0),
      ...(author && { Author: author }),
    },
  });
  // The same pages give the same bytes: PDFKit needs a date, but writes only what it can enumerate.
  Object.defineProperty(pdf.info, 'CreationDate', { enumerable: false });
  if (drawing.isRtl)
    (pdf as unknown as Preferences)._root.data.ViewerPreferences.data.Direction = 'R2L';
  const writer = new PageWriter(pdf);
  const written: Uint8Array[] = [];
  const ended = new Promise((resolve) => pdf.on('end', resolve));
  // Once the header has come, the stream is flowing, and each page comes as the next is added.
  await new Promise((resolve) =>
    pdf.on('data', (chunk: Uint8Array) => resolve(written.push(chunk))),
  );
  for (const { shapes, bookmarks = [] } of pages) {
    turnPage(pdf);
    if (scale !== 1) pdf.scale(scale);
    for (const bookmark of bookmarks) pdf.outline.addItem(bookmark);
    writer.draw(shapes());
    yield joinBytes(written.splice(0));
  }
  pdf.end();
  await ended;
  yield joinBytes(written);
}

export async function pdfBytes(drawing: Drawing): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of renderPdf(drawing)) chunks.push(chunk);
  return joinBytes(chunks);
}

/** Writes the last page and starts another. PDFKit would keep 2 kB for each page that it has written. */
function turnPage(pdf: PDFKit.PDFDocument): void {
  const written = pdf.page?.dictionary;
  pdf.addPage();
  if (written) Object.assign(written, { data: null, buffer: null });
}

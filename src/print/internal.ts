// What the front ends need beyond index.ts. It is not published, so it may change.

export { earlierPuzzles } from './book/avoid.js';
export { drawBook } from './book/draw-book.js';
export { readRecipe, writeRecipe } from './book/recipe.js';
export { Collection } from './collection.js';
export { BLACK, type Drawing, type Shape, type Text } from './drawing.js';
export { nameOf } from './entry.js';
export { type Field, FieldError } from './field.js';
export { gridImage } from './grid-image.js';
export { boardImage, PIXELS } from './image.js';
export { type PageOptions, settingsOf } from './options.js';
export { drawSheets } from './pages/sheets.js';
export { renderSvg } from './svg.js';
export { towersImage } from './towers/image.js';
export { Worksheets } from './towers/worksheets.js';
export { openFont } from './typesetter.js';

/** PDFKit is heavy, so it is loaded only when a PDF is asked for. */
export const loadPdf = (): Promise<typeof import('./pdf.js')> => import('./pdf.js');

// The name of this file names its chunk, which vite.config.js keeps out of the first download.
import usualFont from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url';

export { toPdf, toSvg } from '../../print/index.js';

export async function loadUsualFont(): Promise<ArrayBuffer> {
  const response = await fetch(usualFont);
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

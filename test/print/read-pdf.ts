import { inflateSync } from 'node:zlib';

// Just enough of a PDF reader to see what a viewer would: it goes from the page tree through each
// page's fonts to Unicode, and so fails if any link in that chain is missing.

export function readPdf(bytes) {
  const file = Buffer.from(bytes).toString('latin1');
  const offsets = [...file.slice(file.lastIndexOf('\nxref')).matchAll(/(\d{10}) 00000 n/g)];
  const object = (id) => {
    const start = Number(offsets[id - 1][1]);
    return file.slice(start, file.indexOf('\nendobj', start));
  };
  const linked = (from, key) => object(new RegExp(`/${key} (\\d+) 0 R`).exec(from)[1]);
  const stream = (text) => {
    const data = text.slice(text.indexOf('stream\n') + 7, text.lastIndexOf('\nendstream'));
    return inflateSync(Buffer.from(data, 'latin1')).toString('latin1');
  };

  function readPage(page) {
    const [width, height] = /MediaBox \[0 0 (\S+) (\S+)\]/.exec(page).slice(1).map(Number);
    const resources = linked(page, 'Resources');
    const fonts = {};
    for (const [, name] of resources.matchAll(/\/(F\d+) /g)) {
      const map = stream(linked(linked(resources, name), 'ToUnicode'));
      const units = [...map.matchAll(/\[(.*)\]/g)].flatMap(([, list]) => list.match(/<.*?>/g));
      fonts[name] = units.map((hex) => String.fromCharCode(...hexWords(hex)));
    }
    // A tint is no shading.
    const content = stream(linked(page, 'Contents')).replace(/ 0\.14 k\n(.* re\n)+f/g, '');
    const texts = [];
    let font = [];
    let size = 0;
    let place = [];
    for (const [, name, points, matrix, shown] of content.matchAll(
      /\/(F\d+) (\S+) Tf|1 0 0 (\S+ \S+ \S+) Tm|(<\w+> Tj|\[.*\] TJ)/g,
    )) {
      if (name) [font, size] = [fonts[name], Number(points)];
      if (matrix) place = matrix.split(' ').map(Number);
      if (!shown) continue;
      const text = shown
        .match(/<\w+>/g)
        .flatMap(hexWords)
        .map((glyph) => font[glyph])
        .join('');
      texts.push({ text, size, x: place[1], y: place[0] < 0 ? place[2] : height - place[2] });
    }
    const boxes = (operator) =>
      [...content.matchAll(new RegExp(`((?:^.* re\\n)+)${operator}$`, 'gm'))]
        .flatMap(([, lines]) => lines.trim().split('\n'))
        .map((line) => line.split(' ', 4).map(Number));
    return {
      width,
      height,
      texts,
      words: texts.map(({ text }) => text),
      frames: boxes('S'),
      weights: [...content.matchAll(/^(\S+) w$/gm)].map(([, weight]) => Number(weight)),
      fills: boxes('f'),
    };
  }

  const kids = /\/Kids \[(.*?)\]/.exec(
    linked(linked(file.slice(file.lastIndexOf('trailer')), 'Root'), 'Pages'),
  )[1];
  return { file, pages: [...kids.matchAll(/(\d+) 0 R/g)].map(([, id]) => readPage(object(id))) };
}

/** The symbols and the shading inside a page's frame, by where they are drawn. */
export function readBoard(page, index, rows, cols) {
  const [left, top, width] = page.frames[index];
  const side = width / cols;
  const grid = Array.from({ length: rows }, () => Array(cols).fill(''));
  const shading = grid.map((line) => line.map(() => '.'));
  function visit(x, y, mark) {
    const [row, col] = [Math.floor((y - top) / side), Math.floor((x - left) / side)];
    if (grid[row]?.[col] !== undefined) mark(row, col);
  }
  for (const { text, x, y } of page.texts)
    visit(x, y, (row, col) => {
      grid[row][col] += text;
    });
  for (const [x, y, w, h] of page.fills)
    visit(x + w / 2, y + h / 2, (row, col) => {
      shading[row][col] = '#';
    });
  return { grid, shading: shading.map((line) => line.join('')) };
}

function hexWords(text) {
  return text.match(/[0-9a-f]{4}/g).map((word) => Number.parseInt(word, 16));
}

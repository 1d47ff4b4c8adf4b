/** The idea behind each of the library's techniques, without the cells that it decides. */
export const IDEAS: Readonly<Record<string, string>> = {
  'shaded neighbour': 'Shaded cells never share a side.',
  'kept twin': 'A kept symbol can have no kept copy in its row or column.',
  triple: 'Of three equal symbols side by side, only one can stay, and shaded cells may not touch.',
  sandwich: 'Two equal symbols have one cell between them. At least one of the two is shaded.',
  pair: 'Of two equal symbols side by side, exactly one is kept. Think of their other copies.',
  'last exit': 'Every kept cell needs a kept neighbour to join it to the rest.',
  'no split':
    'Shaded cells that touch at their corners form a wall, and no wall may cut the board.',
  'corner quad': 'Two pairs fill a corner. They are shaded on a diagonal that leaves a way out.',
  'corner triple': 'Three equal symbols form an L in a corner, and the corner must not be cut off.',
  'corner pair': 'A pair near a corner has one shaded cell, and the corner must keep a way out.',
  'flanked pair': 'A pair stands between two equal symbols, so one of those two must be kept.',
  'edge pairs': 'Two pairs form a square on an edge. Either diagonal nearly walls in a cell.',
  'offset pair': 'One of two neighbours is kept, which shades its twin. See what both twins touch.',
  'short what-if':
    'Suppose a mark on this cell, and follow it for a few steps until a rule breaks.',
  'long what-if': 'Suppose a mark on this cell, and follow it a long way until a rule breaks.',
  'nested what-if': 'Suppose a mark on this cell. To break a rule, you will need a second what-if.',
};

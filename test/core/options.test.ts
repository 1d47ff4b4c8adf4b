import { expect, test } from 'vitest';
import * as grid from '../../src/grid/index.js';
import * as hanoi from '../../src/hanoi/index.js';

test.each([
  (options) => hanoi.solve({ disks: 3 }, options),
  (options) => hanoi.check({ disks: 1 }, 'A->C', options),
  (options) => hanoi.tryMove([[1], [], []], { from: 'A', to: 'B' }, options),
  (options) => grid.hint(grid.startPosition(2, 2), options),
  (options) => grid.finish(grid.startPosition(2, 2), options),
])('options that are not an object are refused: %s', (call) => {
  for (const options of [null, 5]) expect(() => call(options)).toThrow('Options are an object');
});

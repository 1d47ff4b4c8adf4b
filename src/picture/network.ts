// A small convolutional network that reads one cell. tools/digits trains it.
import { clamp } from './image.js';
import { LAYERS } from './weights.js';

/** A cell is given as this many samples a side. */
export const SIDE = 32;

/** The samples of a cell that lie within margins, which are shares of its side. */
export function samplesWithin(across: number, down = across): number[] {
  const isWithin = (place: number, margin: number): boolean =>
    Math.abs((place + 0.5) / SIDE - 0.5) < 0.5 - margin;
  return [...Array(SIDE * SIDE).keys()].filter(
    (at) => isWithin(at % SIDE, across) && isWithin(Math.floor(at / SIDE), down),
  );
}

/** All the samples, and those that a symbol may cover. */
const ALL = samplesWithin(0);
export const INNER = samplesWithin(6 / SIDE);

export interface Recognised {
  /** Probabilities: of the last digit being 0 to 9, of a blank, and of anything else. */
  readonly units: readonly number[];
  /** Probabilities: of there being no tens digit, and of 1 to 9. */
  readonly tens: readonly number[];
  /** The probability of a ring around the symbol. */
  readonly ring: number;
}

/** A square of `side` places, with `depth` numbers at each. */
interface Tensor {
  readonly side: number;
  readonly depth: number;
  readonly data: Float32Array;
}

/** Outputs are summed this many at a time, in registers, so that they share each read of an input. */
const BLOCK = 8;

type Layer = Omit<(typeof LAYERS)[number], 'weights'> & {
  /** For each block of outputs, the weights of one input after another. */
  readonly blocks: readonly Float64Array[];
};

const layers: Layer[] = LAYERS.map((layer) => {
  const bytes = atob(layer.weights);
  const { scales } = layer;
  const inputs = bytes.length / scales.length;
  const blocks = Array.from({ length: scales.length / BLOCK }, (_, block) => {
    const weights = new Float64Array(inputs * BLOCK);
    for (let at = 0; at < weights.length; at++) {
      const output = block * BLOCK + (at % BLOCK);
      const byte = bytes.charCodeAt(output * inputs + Math.floor(at / BLOCK));
      weights[at] = ((byte << 24) >> 24) * scales[output];
    }
    return weights;
  });
  return { ...layer, blocks };
});

/** Reads a patch that has been through `normalise`. */
export function recognise(patch: Float32Array): Recognised {
  let tensor: Tensor = { side: SIDE, depth: 1, data: patch };
  for (const layer of layers.slice(0, -1)) {
    tensor = rectify(convolve(tensor, layer), layer.pools ? 2 : 1);
  }
  const scores = [...convolve(tensor, layers[layers.length - 1]).data];
  return {
    units: softmax(scores.slice(0, 12)),
    tens: softmax(scores.slice(12, 22)),
    ring: softmax(scores.slice(22))[1],
  };
}

function statistics(patch: Float32Array, samples: number[]): { mean: number; deviation: number } {
  const mean = samples.reduce((sum, at) => sum + patch[at], 0) / samples.length;
  const squares = samples.reduce((sum, at) => sum + (patch[at] - mean) ** 2, 0);
  return { mean, deviation: Math.sqrt(squares / samples.length) };
}

/** The twin of `normalise` in tools/digits/cells.py. */
export function normalise(patch: Float32Array): Float32Array {
  const { mean, deviation } = statistics(patch, INNER);
  const spread = deviation + 0.15 * statistics(patch, ALL).deviation + 2;
  const normal = new Float32Array(patch.length);
  for (let at = 0; at < patch.length; at++) normal[at] = clamp((patch[at] - mean) / spread, -4, 4);
  return normal;
}

// The inputs under the kernel that are not zero, and where their weights start in a block.
const values = new Float64Array(4096);
const places = new Int32Array(4096);

function convolve(input: Tensor, layer: Layer): Tensor {
  const { blocks, biases, stride, padding } = layer;
  const side = Math.floor((input.side + 2 * padding - layer.side) / stride) + 1;
  const depth = biases.length;
  const data = new Float32Array(side * side * depth);
  for (let y = 0, to = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const count = gather(input, layer.side, x * stride - padding, y * stride - padding);
      for (let output = 0; output < depth; output++) data[to + output] = biases[output];
      for (const weights of blocks) {
        addProducts(weights, count, data, to);
        to += BLOCK;
      }
    }
  }
  return { side, depth, data };
}

/** Adds the gathered inputs, times their weights, to one block of outputs. */
function addProducts(weights: Float64Array, count: number, sums: Float32Array, to: number): void {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let e = 0;
  let f = 0;
  let g = 0;
  let h = 0;
  for (let n = 0; n < count; n++) {
    const value = values[n];
    const at = places[n];
    a += value * weights[at];
    b += value * weights[at + 1];
    c += value * weights[at + 2];
    d += value * weights[at + 3];
    e += value * weights[at + 4];
    f += value * weights[at + 5];
    g += value * weights[at + 6];
    h += value * weights[at + 7];
  }
  sums[to] += a;
  sums[to + 1] += b;
  sums[to + 2] += c;
  sums[to + 3] += d;
  sums[to + 4] += e;
  sums[to + 5] += f;
  sums[to + 6] += g;
  sums[to + 7] += h;
}

/** Fills `values` and `places` for a kernel at this position, and gives their count. */
function gather({ side, depth, data }: Tensor, kernel: number, left: number, top: number): number {
  let count = 0;
  for (let y = Math.max(top, 0); y < Math.min(top + kernel, side); y++) {
    const shift = ((y - top) * kernel - left - y * side) * depth;
    const end = (y * side + Math.min(left + kernel, side)) * depth;
    for (let at = (y * side + Math.max(left, 0)) * depth; at < end; at++) {
      values[count] = data[at];
      places[count] = (at + shift) * BLOCK;
      count += Number(data[at] !== 0);
    }
  }
  return count;
}

/** The greatest number in each square of `pool` places a side, or 0 if that is greater. */
function rectify(input: Tensor, pool: number): Tensor {
  const { depth, data: inputs } = input;
  const side = input.side / pool;
  const data = new Float32Array(side * side * depth);
  for (let y = 0, from = 0; y < input.side; y++) {
    for (let x = 0; x < input.side; x++) {
      const first = (Math.floor(y / pool) * side + Math.floor(x / pool)) * depth;
      for (let to = first; to < first + depth; to++) {
        const value = inputs[from++];
        const most = data[to];
        // The greater of the two, without a branch that would be mispredicted half of the time.
        data[to] = (value + most + Math.abs(value - most)) / 2;
      }
    }
  }
  return { side, depth, data };
}

function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

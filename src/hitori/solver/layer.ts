/** Frontiers of one width, each with the number of partial shadings that lead to it. A hash table. */
export class Layer {
  /** The frontiers end to end, and after them room for the one being built. */
  slots!: Uint16Array;
  readonly ways: bigint[] = [];
  /** An even number of slots. */
  readonly width: number;
  /** The same memory as `slots`, so that copying, hashing and comparing take two slots at once. */
  private pairs!: Int32Array;
  /** Open addressing: the index of a frontier plus 1, or 0. At most half full. */
  private table: Int32Array;
  private readonly hashes: number[] = [];

  constructor(slotCount: number, expected = 1) {
    this.width = slotCount + (slotCount & 1);
    this.store(new Uint16Array((expected + 1) * this.width));
    this.table = new Int32Array(2 ** Math.ceil(Math.log2(2 * expected + 2)));
  }

  /** Starts the next frontier as a copy of one in `source`, and returns where it is in `slots`. */
  draft(source: Layer, index: number): number {
    const length = this.width >> 1;
    const from = index * length;
    const to = this.ways.length * length;
    for (let pair = 0; pair < length; pair++) this.pairs[to + pair] = source.pairs[from + pair];
    return 2 * to;
  }

  /** Keeps the frontier that was drafted, or adds its `ways` to an equal one. */
  add(ways: bigint): void {
    const { pairs, table, hashes } = this;
    const length = this.width >> 1;
    const draft = hashes.length * length;
    let hash = 0;
    for (let pair = draft; pair < draft + length; pair++)
      hash = (Math.imul(hash, 1021) + pairs[pair]) | 0;
    hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 2;
    let place = hash & (table.length - 1);
    for (; table[place] !== 0; place = (place + 1) & (table.length - 1)) {
      const index = table[place] - 1;
      if (hashes[index] !== hash || !this.equal(index * length, draft, length)) continue;
      this.ways[index] += ways;
      return;
    }
    table[place] = this.ways.push(ways);
    hashes.push(hash);
    if (draft + 2 * length > pairs.length || 2 * hashes.length > table.length) this.grow();
  }

  /** Moves the second half of the frontiers to a new layer. Neither can be added to after that. */
  split(): Layer {
    const { slots, ways, width } = this;
    const kept = ways.length >> 1;
    const other = new Layer(width);
    other.store(slots.slice(kept * width, ways.length * width));
    for (const each of ways.splice(kept)) other.ways.push(each);
    return other;
  }

  private store(slots: Uint16Array): void {
    this.slots = slots;
    this.pairs = new Int32Array(slots.buffer);
  }

  private equal(one: number, other: number, length: number): boolean {
    const { pairs } = this;
    for (let pair = 0; pair < length; pair++)
      if (pairs[one + pair] !== pairs[other + pair]) return false;
    return true;
  }

  private grow(): void {
    const slots = new Uint16Array(2 * this.slots.length);
    slots.set(this.slots);
    this.store(slots);
    const table = new Int32Array(2 * this.table.length);
    for (const [index, hash] of this.hashes.entries()) {
      let place = hash & (table.length - 1);
      while (table[place] !== 0) place = (place + 1) & (table.length - 1);
      table[place] = index + 1;
    }
    this.table = table;
  }
}

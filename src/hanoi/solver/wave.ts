import type { Budget } from '../../core/budget.js';
import { LIMITS } from '../../core/limits.js';
import type { Space } from './space.js';

/** Why a search gave up: its time ran out, or the positions would not fit in memory. */
export type Obstacle = 'time' | 'size';

/**
 * Steers a search, by page number. A move costs 1 plus the rise in potential, which must be from -1
 * to 1. The rises along any way between two positions have the same sum, so shortest ways stay
 * shortest, while a wave spreads faster downhill.
 */
export type Potential = (page: number) => number;

/** What the objects of a page take, apart from its words and its neighbours. */
const PAGE_OVERHEAD_BYTES = 600;
/** Three array entries, and the copies that growing arrays leave to the garbage collector. */
const OFFER_BYTES = 100;

/** The positions that agree on all large disks. space.ts has the layout. */
interface Page {
  readonly number: number;
  readonly potential: number;
  /** The words of positions seen so far, then those of positions that some move has offered. */
  readonly words: Uint16Array | Int32Array;
  /** The page that each of the graph's pairs leads to, once it has been needed. */
  readonly neighbours: (Page | null | undefined)[];
  /** The last layer for which it was put on the agenda. */
  listedFor: number;
  /** Where its words stand in the present layer. */
  layerStart: number;
  layerEnd: number;
}

/** Offers that fall due in a later layer: for each page, a word's place and then its bits. */
interface Offers {
  readonly pages: Page[];
  readonly words: number[];
}

const noOffers = (): Offers => ({ pages: [], words: [] });

/**
 * A breadth-first search that moves a word of positions at once. Layer `n` holds the positions that
 * cost `n` to reach. Without a potential, that is the number of moves.
 */
export class Wave {
  /** The words in all layers so far. */
  work = 0;
  /** The number of the last layer. */
  depth = -1;
  private readonly pages = new Map<number, Page>();
  private readonly pageBytes: number;
  private readonly Words: Uint16ArrayConstructor | Int32ArrayConstructor;
  /** The pages that the layer being made has yet to visit, by potential. */
  private readonly agenda = new Map<number, Page[]>();
  /** Offers between pages that are due one layer from now, and two. */
  private later = [noOffers(), noOffers()];
  private layerPages: Page[] = [];
  /** The layer, page after page: for each word, its place in the page and then its bits. */
  private layer = new Int32Array(16);

  constructor(
    private readonly space: Space,
    origin: number,
    private readonly potential: Potential = () => 0,
  ) {
    const { wordBits, pageWords, graph } = space;
    this.Words = wordBits <= 16 ? Uint16Array : Int32Array;
    const wordBytes = 2 * pageWords * this.Words.BYTES_PER_ELEMENT;
    this.pageBytes = wordBytes + 8 * graph.pairs.length + PAGE_OVERHEAD_BYTES;

    const inPage = origin % (wordBits * pageWords);
    const word = Math.floor(inPage / wordBits);
    this.offerLater(1, this.page(space.pageOf(origin)), word, 1 << (inPage % wordBits));
  }

  /** Whether every position within reach has been seen. */
  get isSpent(): boolean {
    return this.layerPages.length === 0 && this.later.every(({ pages }) => pages.length === 0);
  }

  /** Makes the next layer, starting with layer 0, unless it meets an obstacle on the way. */
  advance(budget: Budget): Obstacle | null {
    this.depth++;
    for (const page of this.layerPages) this.list(page);
    const [{ pages, words }, afterNext] = this.later;
    for (let index = 0; index < pages.length; index++) {
      this.offer(pages[index], words[2 * index], words[2 * index + 1]);
    }
    this.later = [afterNext, noOffers()];
    this.layerPages = [];
    // A move downhill costs nothing and adds to this same layer, so higher pages go first.
    for (let potential = Math.max(...this.agenda.keys()); this.agenda.size > 0; potential--) {
      for (const page of this.agenda.get(potential) ?? []) {
        if (budget.spend(this.space.pageWords)) return 'time';
        if (this.bytes > LIMITS.hanoiSearchBytes / 2) return 'size';
        if (this.takeOffers(page)) this.expand(page);
      }
      this.agenda.delete(potential);
    }
    return null;
  }

  /** The positions that the last `advance` reached for the first time. */
  positions(): number[] {
    const positions: number[] = [];
    for (const page of this.layerPages) {
      for (let at = page.layerStart; at < page.layerEnd; at += 2) {
        for (let bits = this.layer[at + 1]; bits !== 0; bits &= bits - 1) {
          positions.push(this.firstPosition(page, this.layer[at], bits));
        }
      }
    }
    return positions;
  }

  /** A position of the layer that the opposite wave has seen too, or `null`. */
  meeting(opposite: Wave): number | null {
    for (const page of this.layerPages) {
      const seen = opposite.pages.get(page.number)?.words;
      for (let at = page.layerStart; seen && at < page.layerEnd; at += 2) {
        const shared = seen[this.layer[at]] & this.layer[at + 1];
        if (shared !== 0) return this.firstPosition(page, this.layer[at], shared);
      }
    }
    return null;
  }

  /** Marks the layer's positions as unseen again. The wave cannot advance after that. */
  forgetLayer(): void {
    for (const { words, layerStart, layerEnd } of this.layerPages) {
      for (let at = layerStart; at < layerEnd; at += 2)
        words[this.layer[at]] &= ~this.layer[at + 1];
    }
  }

  /** An estimate of the memory in use. */
  private get bytes(): number {
    const offers = this.later[0].pages.length + this.later[1].pages.length;
    return this.pages.size * this.pageBytes + offers * OFFER_BYTES + this.layer.byteLength;
  }

  /** Adds those of a page's offers that are new to the layer, and tells whether there were any. */
  private takeOffers(page: Page): boolean {
    const { pageWords } = this.space;
    const start = this.layerPages.at(-1)?.layerEnd ?? 0;
    if (start + 2 * pageWords > this.layer.length) {
      const longer = new Int32Array(2 * (start + pageWords));
      longer.set(this.layer);
      this.layer = longer;
    }
    const { layer } = this;
    const { words } = page;
    let end = start;
    // Old offers need no clearing, since they have all been seen.
    for (let word = 0; word < pageWords; word++) {
      const bits = words[pageWords + word] & ~words[word];
      if (bits === 0) continue;
      words[word] |= bits;
      layer[end++] = word;
      layer[end++] = bits;
    }
    if (end === start) return false;
    page.layerStart = start;
    page.layerEnd = end;
    this.layerPages.push(page);
    this.work += (end - start) / 2;
    return true;
  }

  /** Offers everything that is one move from this page's part of the layer. */
  private expand(page: Page): void {
    const { pageWords, fromLowHalf, fromHighHalf, halfBits } = this.space;
    const { first, targets, masks } = this.space.middleMoves;
    const large = this.space.largeMoves;
    const { layer } = this;
    const { words, layerEnd } = page;
    const lowHalf = (1 << halfBits) - 1;
    for (let at = page.layerStart; at < layerEnd; at += 2) {
      const word = layer[at];
      const bits = layer[at + 1];
      words[pageWords + word] |= fromLowHalf[bits & lowHalf] | fromHighHalf[bits >> halfBits];
      for (let move = first[word], end = first[word + 1]; move < end; move++) {
        words[pageWords + targets[move]] |= bits & masks[move];
      }
      for (let move = large.first[word], end = large.first[word + 1]; move < end; move++) {
        const free = bits & large.masks[move];
        const neighbour = free !== 0 ? this.neighbour(page, large.targets[move]) : null;
        if (neighbour === null) continue;
        const cost = 1 + neighbour.potential - page.potential;
        if (cost === 0) this.offer(neighbour, word, free);
        else this.offerLater(cost, neighbour, word, free);
      }
    }
  }

  private offer(page: Page, word: number, bits: number): void {
    page.words[this.space.pageWords + word] |= bits;
    this.list(page);
  }

  private offerLater(layers: number, page: Page, word: number, bits: number): void {
    const { pages, words } = this.later[layers - 1];
    pages.push(page);
    words.push(word, bits);
  }

  private list(page: Page): void {
    if (page.listedFor === this.depth) return;
    page.listedFor = this.depth;
    const listed = this.agenda.get(page.potential);
    if (listed) listed.push(page);
    else this.agenda.set(page.potential, [page]);
  }

  private neighbour(page: Page, pair: number): Page | null {
    if (page.neighbours[pair] === undefined) {
      const number = this.space.pageAfter(page.number, pair);
      page.neighbours[pair] = number < 0 ? null : this.page(number);
    }
    return page.neighbours[pair];
  }

  private page(number: number): Page {
    const known = this.pages.get(number);
    if (known) return known;
    const page: Page = {
      number,
      potential: this.potential(number),
      words: new this.Words(2 * this.space.pageWords),
      neighbours: Array(this.space.graph.pairs.length),
      listedFor: -1,
      layerStart: 0,
      layerEnd: 0,
    };
    this.pages.set(number, page);
    return page;
  }

  private firstPosition(page: Page, word: number, bits: number): number {
    const { pageWords, wordBits } = this.space;
    return (page.number * pageWords + word) * wordBits + (31 - Math.clz32(bits & -bits));
  }
}

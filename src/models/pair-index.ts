/** Returns `array` if it has at least `length` elements, and otherwise a copy that does. */
export function ensureCapacity<Values extends Int32Array | Float64Array>(
  array: Values,
  length: number,
): Values {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Values)(
    Math.max(length, array.length * 2),
  );
  larger.set(array);
  return larger;
}

export function hashPair(first: number, second: number): number {
  const mixed = Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

/** Assigns ids 0, 1, 2… to integer pairs in insertion order. With (parent, word) pairs it is a trie. */
export class PairIndex {
  size = 0;
  firsts = new Int32Array(64);
  seconds = new Int32Array(64);
  private slotById = new Int32Array(64);
  /** Open addressing, at most half full. A slot holds an id plus one. */
  private slots = new Int32Array(128);

  /** The pair's id, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.findSlot(first, second)] - 1;
  }

  /** The pair's id, which is the old `size` if the pair is new. */
  add(first: number, second: number): number {
    if (this.size === this.firsts.length) this.grow();
    const slot = this.findSlot(first, second);
    if (this.slots[slot] === 0) {
      this.firsts[this.size] = first;
      this.seconds[this.size] = second;
      this.slotById[this.size] = slot;
      this.slots[slot] = ++this.size;
    }
    return this.slots[slot] - 1;
  }

  clear(): void {
    while (this.size > 0) this.slots[this.slotById[--this.size]] = 0;
  }

  private findSlot(first: number, second: number): number {
    const { slots, firsts, seconds } = this;
    const mask = slots.length - 1;
    for (let slot = hashPair(first, second) & mask; ; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      if (id < 0 || (firsts[id] === first && seconds[id] === second)) return slot;
    }
  }

  private grow(): void {
    const { size } = this;
    this.firsts = ensureCapacity(this.firsts, size * 2);
    this.seconds = ensureCapacity(this.seconds, size * 2);
    this.slotById = new Int32Array(size * 2);
    this.slots = new Int32Array(size * 4);
    this.size = 0;
    for (let id = 0; id < size; id++) this.add(this.firsts[id], this.seconds[id]);
  }
}

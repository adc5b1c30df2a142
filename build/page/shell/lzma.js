// A worker that unpacks an .lzma file, which neither browsers nor the two runtimes can.
// It follows the LZMA specification, for what cli/site/packing.py writes: an end marker, and no
// position bits. It is no module, because Firefox 112 has no workers that are.
const HEADER_BYTES = 13;
const LEAST_RANGE = 1 << 24;
const PROBABILITY_BITS = 11;
const CERTAIN = 1 << PROBABILITY_BITS;
const LEARNING_SHIFT = 5;
const SIGN = 1 << 31;
// The state tells what the last few packets were. Below AFTER_MATCH, the last was a literal.
const STATES = 12;
const AFTER_MATCH = 7;
const STATE_AFTER_LITERAL = Uint8Array.of(0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5);
const SHORTEST_MATCH = 2;
const LONGEST_MATCH = 273;
const END_MARKER = -1;
const LIKELY_RATIO = 5;
const SLOT_BITS = 6;
const FIRST_SLOT_WITH_BITS = 4;
const FIRST_SLOT_WITH_PLAIN_BITS = 14;
const ALIGN_BITS = 4;
const LENGTH_SIZE = 2 + 8 + 8 + 256;
const LITERAL_SIZE = 3 * 256;

// Where each table of probabilities begins, in one array.
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + STATES;
const IS_OLDER = IS_REPEAT + STATES;
const IS_LONG = IS_OLDER + 3 * STATES;
const LENGTH = IS_LONG + STATES;
const REPEAT_LENGTH = LENGTH + LENGTH_SIZE;
const SLOT = REPEAT_LENGTH + LENGTH_SIZE;
const DISTANCE = SLOT + (4 << SLOT_BITS);
const ALIGN = DISTANCE + 128;
const LITERAL = ALIGN + (1 << ALIGN_BITS);

// `range` and `code` are unsigned, but held as signed numbers, which engines keep in registers.
class RangeDecoder {
  constructor(bytes, tableSize) {
    this.bytes = bytes;
    this.chances = new Uint16Array(tableSize).fill(CERTAIN / 2);
    const code = new DataView(bytes.buffer, bytes.byteOffset).getInt32(HEADER_BYTES + 1);
    // The range, the code and the place in `bytes`. As fields, big numbers would be boxed.
    this.now = Int32Array.of(-1, code, HEADER_BYTES + 5);
  }

  hasOverrun() {
    return this.now[2] > this.bytes.length;
  }

  bit(index) {
    const { chances, now } = this;
    const chance = chances[index];
    let range = now[0], code = now[1], bit = 0;
    const bound = Math.imul(range >>> PROBABILITY_BITS, chance);
    if ((code ^ SIGN) < (bound ^ SIGN)) {
      range = bound;
      chances[index] = chance + ((CERTAIN - chance) >> LEARNING_SHIFT);
    } else {
      range = (range - bound) | 0;
      code = (code - bound) | 0;
      chances[index] = chance - (chance >> LEARNING_SHIFT);
      bit = 1;
    }
    if (range >= 0 && range < LEAST_RANGE) {
      range <<= 8;
      code = (code << 8) | this.bytes[now[2]++];
    }
    now[0] = range;
    now[1] = code;
    return bit;
  }

  plainBits(count) {
    const { now } = this;
    let value = 0;
    while (count--) {
      now[0] >>>= 1;
      const bit = (now[1] ^ SIGN) < (now[0] ^ SIGN) ? 0 : 1;
      now[1] -= -bit & now[0];
      value = (value << 1) | bit;
      if (now[0] < LEAST_RANGE) {
        now[0] <<= 8;
        now[1] = (now[1] << 8) | this.bytes[now[2]++];
      }
    }
    return value;
  }

  // Goes on from `node` in a tree of `count` bits. Most of the time is spent here, so it is `bit`
  // again, with no call and no branch on the bit.
  tree(table, count, node = 1) {
    const { chances, now, bytes } = this;
    const leaves = 1 << count;
    let range = now[0], code = now[1];
    while (node < leaves) {
      const chance = chances[table + node];
      const bound = Math.imul(range >>> PROBABILITY_BITS, chance);
      const ifOne = -((code ^ SIGN) >= (bound ^ SIGN)) | 0;
      range = (bound + (ifOne & (range - bound - bound))) | 0;
      code = (code - (ifOne & bound)) | 0;
      const ifZero = (CERTAIN - chance) >> LEARNING_SHIFT;
      chances[table + node] = chance + (~ifOne & ifZero) - (ifOne & (chance >> LEARNING_SHIFT));
      node = (node << 1) - ifOne;
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | bytes[now[2]++];
      }
    }
    now[0] = range;
    now[1] = code;
    return node - leaves;
  }

  reversedTree(table, count) {
    let value = 0;
    for (let place = 0, node = 1; place < count; place++) {
      const bit = this.bit(table + node);
      node = (node << 1) | bit;
      value |= bit << place;
    }
    return value;
  }

  // Its bits are guessed from the byte that would have made the match longer, while they agree.
  literalAfterMatch(table, expected) {
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const bit = this.bit(table + ((1 + guess) << 8) + node);
      node = (node << 1) | bit;
      if (bit !== guess) break;
    }
    return this.tree(table, 8, node);
  }

  // Less the shortest.
  length(table) {
    if (!this.bit(table)) return this.tree(table + 2, 3);
    return this.bit(table + 1) ? 16 + this.tree(table + 18, 8) : 8 + this.tree(table + 10, 3);
  }

  // Less one.
  distance(length) {
    const slot = this.tree(SLOT + (Math.min(length, 3) << SLOT_BITS), SLOT_BITS);
    if (slot < FIRST_SLOT_WITH_BITS) return slot;
    const count = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << count;
    if (slot < FIRST_SLOT_WITH_PLAIN_BITS) return least + this.reversedTree(DISTANCE + least - slot, count);
    const high = this.plainBits(count - ALIGN_BITS) << ALIGN_BITS;
    return (least + high + this.reversedTree(ALIGN, ALIGN_BITS)) | 0;
  }
}

function grown(bytes) {
  const bigger = new Uint8Array(2 * bytes.length + LONGEST_MATCH);
  bigger.set(bytes);
  return bigger;
}

function unpack(bytes) {
  const contextBits = bytes[0];
  let out = new Uint8Array(LIKELY_RATIO * bytes.length);
  const decoder = new RangeDecoder(bytes, LITERAL + (LITERAL_SIZE << contextBits));
  // The last four distances, newest first.
  const recent = new Int32Array(4);
  let at = 0, state = 0;
  while (!decoder.hasOverrun()) {
    if (at + LONGEST_MATCH > out.length) out = grown(out);
    if (!decoder.bit(IS_MATCH + state)) {
      const table = LITERAL + LITERAL_SIZE * (at ? out[at - 1] >> (8 - contextBits) : 0);
      out[at] = state < AFTER_MATCH
        ? decoder.tree(table, 8)
        : decoder.literalAfterMatch(table, out[at - recent[0] - 1]);
      at++;
      state = STATE_AFTER_LITERAL[state];
      continue;
    }
    const wasLiteral = state < AFTER_MATCH;
    let length, distance, age = 0;
    if (decoder.bit(IS_REPEAT + state)) {
      while (age < 3 && decoder.bit(IS_OLDER + age * STATES + state)) age++;
      const isOneByte = age === 0 && !decoder.bit(IS_LONG + state);
      length = isOneByte ? 1 : SHORTEST_MATCH + decoder.length(REPEAT_LENGTH);
      distance = recent[age];
      state = wasLiteral ? (isOneByte ? 9 : 8) : 11;
    } else {
      age = 3;
      length = SHORTEST_MATCH + decoder.length(LENGTH);
      distance = decoder.distance(length - SHORTEST_MATCH);
      if (distance === END_MARKER) return out.subarray(0, at);
      state = wasLiteral ? 7 : 10;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = distance;
    if (distance < 0 || distance >= at) break;
    for (const end = at + length; at < end; at++) out[at] = out[at - distance - 1];
  }
  throw new Error("The game's archive is damaged.");
}

onmessage = ({ data }) => {
  const unpacked = unpack(data);
  postMessage(unpacked, [unpacked.buffer]);
};

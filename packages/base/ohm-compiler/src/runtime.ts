/** The start of every generated module. */
export const RUNTIME = `
const SCRATCH_SIZE = 1 << 16;
// Memory that is never written costs nothing, so a long text gets room for its likely nodes at once.
const MOST_RESERVED = 1 << 24;
let text = '', length = 0, top = 0, maxDepth = 0, deepestAt = 0, tracing = false;
let nodes = new Int32Array(0);
// The text's code units. An array is quicker to index than a string, whose representation is tested at each step.
let codes = new Uint16Array(0);

const CHUNK_SIZE = 1 << 12, SHORTEST_CHUNK = 64;
let encoder, chunk;

function copyAscii(from, to) {
  if (to - from < SHORTEST_CHUNK) return false;
  encoder ??= new TextEncoder();
  chunk ??= new Uint8Array(CHUNK_SIZE);
  const bytes = chunk.subarray(0, to - from);
  if (encoder.encodeInto(text.slice(from, to), bytes).read < bytes.length) return false;
  codes.set(bytes, from);
  return true;
}

function copyText() {
  if (codes.length < length) codes = new Uint16Array(Math.max(length, CHUNK_SIZE));
  for (let from = 0; from < length; from += CHUNK_SIZE) {
    const to = Math.min(from + CHUNK_SIZE, length);
    if (!copyAscii(from, to)) for (let at = from; at < to; at++) codes[at] = text.charCodeAt(at);
  }
}

function reserve() {
  if (top + 4 > nodes.length) {
    const larger = new Int32Array(Math.max(SCRATCH_SIZE, nodes.length * 2, Math.min(length, MOST_RESERVED) & ~3));
    larger.set(nodes);
    nodes = larger;
  }
  top += 4;
  return top - 4;
}

function close(at, kind, start, end) {
  nodes[at] = kind; nodes[at + 1] = start; nodes[at + 2] = end; nodes[at + 3] = top >> 2;
}

function leaf(kind, start, end) {
  close(reserve(), kind, start, end);
}

function afterCodePoint(p) {
  return p + (codes[p] >= 0xd800 && text.codePointAt(p) > 0xffff ? 2 : 1);
}

function afterNonAscii(p, pattern) {
  const code = text.codePointAt(p) ?? 0;
  return code > 0x7f && pattern.test(String.fromCodePoint(code)) ? afterCodePoint(p) : -1;
}

function match(input, start, depthLimit, trace) {
  text = input; length = input.length; top = 0; maxDepth = depthLimit; tracing = trace;
  resetDepths();
  copyText();
  try {
    if (startRules[start]?.(0) !== length) return undefined;
    return top > SCRATCH_SIZE ? nodes.subarray(0, top) : nodes.slice(0, top);
  } catch (error) {
    // The engine's own stack overflow ends up here too, when the limit was raised past what the stack holds.
    if (error instanceof RangeError) return { tooDeepAt: deepestAt };
    throw error;
  } finally {
    text = '';
    if (nodes.length > SCRATCH_SIZE) nodes = new Int32Array(0);
    if (codes.length > SCRATCH_SIZE) codes = new Uint16Array(0);
  }
}`;

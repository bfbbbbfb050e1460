/** The start of every generated module. */
export const RUNTIME = `
const SCRATCH_SIZE = 1 << 16;
let text = '', length = 0, top = 0, maxDepth = 0, deepestAt = 0, tracing = false;
let nodes = new Int32Array(0);

function reserve() {
  if (top + 4 > nodes.length) {
    const larger = new Int32Array(Math.max(SCRATCH_SIZE, nodes.length * 2));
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
  return p + ((text.codePointAt(p) ?? 0) > 0xffff ? 2 : 1);
}

function afterNonAscii(p, pattern) {
  const code = text.codePointAt(p) ?? 0;
  return code > 0x7f && pattern.test(String.fromCodePoint(code)) ? afterCodePoint(p) : -1;
}

function match(input, start, depthLimit, trace) {
  text = input; length = input.length; top = 0; maxDepth = depthLimit; tracing = trace;
  resetDepths();
  try {
    return startRules[start]?.(0) === length ? nodes.slice(0, top) : undefined;
  } catch (error) {
    // The engine's own stack overflow ends up here too, when the limit was raised past what the stack holds.
    if (error instanceof RangeError) return { tooDeepAt: deepestAt };
    throw error;
  } finally {
    text = '';
    if (nodes.length > SCRATCH_SIZE) nodes = new Int32Array(0);
  }
}`;

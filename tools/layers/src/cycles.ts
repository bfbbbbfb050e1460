import { posix } from 'node:path';
import type { Package } from './check';

type Graph = ReadonlyMap<string, readonly string[]>;

/** The shortest way from a node back to itself. */
function cycleThrough(start: string, graph: Graph): string[] | undefined {
  const routes = new Map([[start, [start]]]);
  for (const [node, route] of routes) {
    for (const next of graph.get(node) ?? []) {
      if (next === start) return [...route, start];
      if (!routes.has(next)) routes.set(next, [...route, next]);
    }
  }
  return undefined;
}

/** Enough cycles, shortest first, to name every node that is on one. */
function cyclesOf(graph: Graph): string[][] {
  const cycles = [...graph.keys()].map((node) => cycleThrough(node, graph)).filter((cycle) => cycle !== undefined);
  const named = new Set<string>();
  const needed: string[][] = [];
  for (const cycle of cycles.sort((a, b) => a.length - b.length)) {
    if (cycle.every((node) => named.has(node))) continue;
    for (const node of cycle) named.add(node);
    needed.push(cycle);
  }
  return needed;
}

function fileGraph({ imports }: Package): Graph {
  const filesNamed = (from: string, specifier: string): string[] => {
    if (!specifier.startsWith('.')) return [];
    const path = posix.join(posix.dirname(from), specifier);
    const file = [path, `${path}.ts`, posix.join(path, 'index.ts')].find((name) => imports.has(name));
    return file ? [file] : [];
  };
  return new Map([...imports].map(([file, specifiers]) => [file, specifiers.flatMap((to) => filesNamed(file, to))]));
}

/** Files that import each other, directly or not. An import of a type counts, since it ties them for a reader too. */
export function findCycles(packages: readonly Package[]): string[] {
  return packages.flatMap((own) =>
    cyclesOf(fileGraph(own)).map((cycle) => `${own.name}: these imports form a cycle: ${cycle.join(' → ')}.`),
  );
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { list, number, optional, record, text } from '@fl/core/schema';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { describeLibraries } from './model';
import { deprecatedPage, libraryPages } from './pages';

const BUILT_INS = 'interface Array<T> { length: number }\ninterface ReadonlyArray<T> { length: number }';

/** The pages of a library that has these files. */
function pagesOf(files, schemas = []) {
  const folder = mkdtempSync(join(tmpdir(), 'fl-reference-'));
  for (const [name, source] of Object.entries({ ...files, 'lib.d.ts': BUILT_INS })) {
    writeFileSync(join(folder, name), source);
  }
  const file = join(folder, 'index.ts');
  const program = ts.createProgram([file, join(folder, 'lib.d.ts')], { types: [], noLib: true, strict: true });
  rmSync(folder, { recursive: true });
  const library = { shortName: 'demo', description: '', folder, entryPoints: [{ specifier: '@fl/demo', file }] };
  const apis = describeLibraries(program, [library], () => schemas);
  return { page: libraryPages(apis, () => '').get('demo'), deprecated: deprecatedPage(apis) };
}

const headingsOf = (page) => [...page.matchAll(/^##+ `?(.*?)`?$/gm)].map(([, heading]) => heading);

it('keeps deprecated names off the main page, wherever their tag is', () => {
  const { page, deprecated } = pagesOf({
    'index.ts': `export { open, /** @deprecated Use open. */ open as load, scan } from './open';
      export { read } from './old';`,
    'old.ts': "export { /** @deprecated Use open. */ open as read } from './open';",
    'open.ts': `/** Opens it. */ export function open(): void {}
      /** @deprecated No longer needed. */ export function scan(): void {}`,
  });
  expect(page).toContain('## `@fl/demo`\n\n### `open`\n\nOpens it.\n\n```ts\nfunction open(): void;\n```');
  expect(headingsOf(page)).toEqual(['@fl/demo', 'open']);
  expect(deprecated).toContain('| `@fl/demo` | `load`, `read` | Use open. |');
  expect(deprecated).toContain('| `@fl/demo` | `scan` | No longer needed. |');
});

it('gives no section to an entry point that has only deprecated names', () => {
  expect(headingsOf(pagesOf({ 'index.ts': '/** @deprecated Use 2. */ export const one = 1;' }).page)).toEqual([]);
});

it('expands a computed type, with the descriptions and the key order of its schema', () => {
  const schema = record('', {
    name: text('Its name.'),
    bags: optional(list('Its ballast.', record('', { mass: optional(number('Dry.', { unit: { symbol: 'kg' } }), 5) }))),
  });
  const source = `type Infer<F> = F extends { value: infer T } ? T : never;
declare const root: { value: { bags?: { mass?: number }[]; name: string } };
export type Balloon = Infer<typeof root>;`;
  expect(pagesOf({ 'index.ts': source }, [schema]).page).toContain(`type Balloon = {
  /** Its name. */
  name: string;
  /** Its ballast. */
  bags?: {
    /** Dry. Unit: kg. Default: 5. */
    mass?: number;
  }[];
};`);
});

it('gives no description where two schemas have the same keys and disagree', () => {
  const schemas = ['A pilot.', 'A town.'].map((description) => record('', { name: text(description) }));
  const source = 'declare const root: { name: string };\nexport type Named = typeof root;';
  expect(pagesOf({ 'index.ts': source }, schemas).page).toContain('type Named = { name: string };');
});

it("shows a format's method as a function of that format's value", () => {
  const { page } = pagesOf({
    'index.ts': `interface Format<V> { parse(input: string): V[] }
export interface Balloon { name: string }
declare const format: Format<Balloon>;
export const parse: typeof format.parse = format.parse;`,
  });
  expect(page).toContain('function parse(input: string): Balloon[];\n```\n\nTypes: [`Balloon`](#balloon).');
});

it('names destructured parameters, infers return types, and shows the types that are not exported', () => {
  const { page } = pagesOf({
    'index.ts': `interface Grid { width: number }
export function area({ width }: Grid, [x, y]: number[], { round = false } = {}) { return { width }; }
export function join({ width }: Grid, other: Grid): void {}`,
  });
  expect(page).toContain('area(grid: Grid, [x, y]: number[], options?: { round?: boolean }): { width: number };');
  expect(page).toContain('join({ width }: Grid, other: Grid): void;');
  expect(headingsOf(page).slice(-2)).toEqual(['Other types', 'Grid']);
});

it('puts exports with an example first, and keeps the example as it is written', () => {
  const example = "```js\nimport { zoom } from '@fl/demo';\n\nconsole.log(1 < 2);\n// → true\n```";
  const comment = `Takes a <T> or a \`<U>\`.\n\n@example\n${example}`.replace(/^/gm, ' * ');
  const { page } = pagesOf({
    'index.ts': `export type Angle = number;\nexport const bank = 1;\n/**\n${comment}\n */\nexport const zoom = 2;`,
  });
  expect(headingsOf(page)).toEqual(['@fl/demo', 'zoom', 'bank', 'Angle']);
  expect(page).toContain(`Takes a \\<T> or a \`<U>\`.\n\n\`\`\`ts\nconst zoom: 2;\n\`\`\`\n\nExample:\n\n${example}`);
});

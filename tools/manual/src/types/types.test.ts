import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { packages } from '../../../../scripts/packages.mjs';
import { blocksOf } from '../blocks';
import { pages, readPage } from '../pages';
import { repository, Sandbox } from '../sandbox';
import { fileToSave, isTutorial } from '../tutorial';
import { compile } from './compile';
import { programOfDefaults } from './defaults';

const sandbox = new Sandbox({ isEmpty: true });
afterAll(() => sandbox.remove());

/** A `js` sample must compile when pasted into TypeScript, unless it gives its types in comments. */
function samplesOf(page) {
  return blocksOf(readPage(page))
    .filter(({ language }) => ['js', 'ts'].includes(language))
    .map((block, index) => ({
      name: `${page}, sample ${index + 1}`,
      text: block.text,
      isJs: /@(param|type) \{/.test(block.text),
      // A tutorial's scripts import each other by name.
      file: isTutorial(page) ? fileToSave(block) : undefined,
    }));
}

async function defaultsOf({ folder, manifest }) {
  const exported = await import(join(repository, folder, 'src/index.ts'));
  return Object.entries(exported)
    .filter(([, format]) => format?.schema && format.resolve)
    .map(([name, format]) => ({
      name: `the defaults of ${format.id}`,
      text: programOfDefaults(manifest.name, name, format),
    }));
}

const fixtures = ['released', 'current'].map((name) => ({
  name: `the ${name} program`,
  text: readFileSync(join(import.meta.dirname, `${name}.fixture.ts`), 'utf8'),
}));
const defaults = (await Promise.all(packages('packages/formats').map(defaultsOf))).flat();
const programs = [...pages.flatMap(samplesOf), ...fixtures, ...defaults].map(({ name, text, isJs, file }, index) => [
  name,
  sandbox.write(file ?? `program-${index}.${isJs ? 'mjs' : 'mts'}`, text),
]);
const control = sandbox.write(
  'control.mts',
  programOfDefaults('@fl/weapon-def', 'weaponDef', { schema: { fields: { seeker: { default: {} } } } }),
);

let errorsOf = null;
function check(file) {
  errorsOf ??= compile([control, ...programs.map(([, path]) => path)]);
  return errorsOf(file);
}

it.each(programs)('compiles %s under strict', (_, file) => {
  expect(check(file).join('\n\n')).toBe('');
});

it('would notice a default that is typed as possibly absent', () => {
  expect(defaults.length).toBeGreaterThan(15);
  expect(check(control)).toEqual([expect.stringContaining('"seeker"')]);
});

// The licences of what an executable holds ask that their texts go with it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../../scripts/workspace.mjs';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third.?party)/i;

function section(title: string, texts: readonly string[]): string {
  return [`${title}\n${'='.repeat(title.length)}`, ...texts.map((text) => text.trim())].join('\n\n');
}

function packageSection(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && LEGAL_FILE.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), 'utf8'));
  return section(`${name} ${version}`, [`Licence: ${license}. See https://www.npmjs.com/package/${name}`, ...texts]);
}

/** Node's own packages keep the licence in one of these places. */
function nodeSection(): string {
  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];
  const texts = places
    .map((place) => join(dirname(process.execPath), place))
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path, 'utf8'));
  return section('Node.js', ['See https://github.com/nodejs/node/blob/main/LICENSE', ...texts.slice(0, 1)]);
}

/** The licences of fl, of Node, and of each package that one of these files comes from. */
export function noticesFor(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const own = section('fl', [readFileSync(join(root, 'LICENSE'), 'utf8')]);
  return `${[own, ...[...folders].map(packageSection).sort(), nodeSection()].join('\n\n\n')}\n`;
}

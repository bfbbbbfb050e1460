/** A package, as far as the check needs to know it. */
export interface Package {
  name: string;
  layer: (typeof LAYERS)[number];
  /** What it may import at run time. */
  declared: readonly string[];
  /** Its own `dependencies`, each of which it must use. */
  dependencies: readonly string[];
  /** The modules that each source file imports, by the file's path below `src/`. */
  imports: ReadonlyMap<string, readonly string[]>;
}

export const LAYERS = ['base', 'formats', 'toolkit', 'apps'] as const;

/** The modules that a package gets from the program that runs it. No registry has them. */
const FROM_HOST: Readonly<Record<string, string>> = { '@fl/vscode': 'vscode' };

/** A format imports another only where the data does. */
const FORMAT_IMPORTS: Readonly<Record<string, RegExp>> = {
  '@fl/campaign': /^@fl\/(mission|frontline-png)$/,
  '@fl/dark-forces': /^@fl\/tfem$/,
  '@fl/outlaws': /^@fl\/tfem$/,
  '@fl/content-pack': /^@fl\/(\w+-def|flight-model|mission|campaign|frontline-png|terrain-tile|pack-config)$/,
};

function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

function needsNode(specifier: string): boolean {
  return specifier.startsWith('node:') || /^(@fl\/[\w-]+|\.[\w./-]*)\/node(\/|$)/.test(specifier);
}

function mayUseNode(own: Package, file: string): boolean {
  return own.layer === 'apps' || /(^|\/)node(\.ts$|\/)/.test(file);
}

/** Why an import is not allowed, as the end of a sentence. */
function violationOf(own: Package, file: string, specifier: string, target: Package | undefined): string | undefined {
  if (needsNode(specifier) && !mayUseNode(own, file)) return 'which belongs behind the /node subpath';
  if (specifier.startsWith('.')) return specifier.includes('/src/') ? 'which reaches into another package' : undefined;
  if (specifier.startsWith('node:') || packageOf(specifier) === own.name) return undefined;
  if (specifier === FROM_HOST[own.name]) return undefined;
  if (!own.declared.includes(packageOf(specifier))) return 'which its package.json does not declare';
  if (!target) return undefined;
  if (LAYERS.indexOf(target.layer) > LAYERS.indexOf(own.layer)) return 'which is in a higher layer';
  if (own.layer !== 'formats' || target.layer !== 'formats') return undefined;
  const isShared = target.name === '@fl/fighters-common' || FORMAT_IMPORTS[own.name]?.test(target.name);
  return isShared ? undefined : 'another format, which its data does not name';
}

/** Every import that breaks the layering, and every dependency that nothing imports. */
export function findViolations(packages: readonly Package[]): string[] {
  return packages.flatMap((own) => {
    const imports = [...own.imports].flatMap(([file, specifiers]) =>
      specifiers.map((specifier) => ({ file, specifier })),
    );
    const unused = own.dependencies.filter((name) => !imports.some(({ specifier }) => packageOf(specifier) === name));
    return [
      ...imports.flatMap(({ file, specifier }) => {
        const target = packages.find(({ name }) => name === packageOf(specifier));
        const violation = violationOf(own, file, specifier, target);
        return violation ? `${own.name}: src/${file} imports ${specifier}, ${violation}.` : [];
      }),
      ...unused.map((name) => `${own.name}: nothing imports its dependency ${name}.`),
    ];
  });
}

// A .vsix is a zip of the extension and two XML files. Microsoft's packer would add its publishing client, with native
// modules, to every install of this repository.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createArchive } from '@fl/archive';
import { bundleProgram, bundleScript } from '../../../../../scripts/bundle/program.mjs';
import { root } from '../../../../../scripts/workspace.mjs';
import { languageFiles, manifest } from './manifest';

const HOME = 'packages/apps/vscode';

const MEDIA_TYPES = {
  '.cjs': 'application/javascript',
  '.css': 'text/css',
  '.js': 'application/javascript',
  '.json': 'application/json',
  '.md': 'text/markdown',
  '.txt': 'text/plain',
  '.vsixmanifest': 'text/xml',
};

const CONTENT_TYPES = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
${Object.entries(MEDIA_TYPES)
  .map(([extension, type]) => `  <Default Extension="${extension}" ContentType="${type}"/>`)
  .join('\n')}
</Types>
`;

const PACKAGE_MANIFEST = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${manifest.name}" Version="${manifest.version}" Publisher="${manifest.publisher}"/>
    <DisplayName>${manifest.displayName}</DisplayName>
    <Description xml:space="preserve">${manifest.description}</Description>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${manifest.engines.vscode}"/>
    </Properties>
    <License>extension/LICENSE.txt</License>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.Details" Path="extension/README.md" Addressable="true"/>
  </Assets>
</PackageManifest>
`;

/** The bytes of the extension's package. The grammars must be compiled first. */
export async function buildVsix(): Promise<Uint8Array> {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
  const extension = {
    'package.json': json(manifest),
    'README.md': read(`${HOME}/README.md`),
    'LICENSE.txt': read('LICENSE'),
    'extension.cjs': await bundleScript(`${HOME}/src/extension/main.ts`, { external: ['vscode'] }),
    'server.cjs': await bundleProgram(`${HOME}/src/server/main.ts`),
    'media/picture.js': await bundleScript(`${HOME}/src/webview/picture.ts`),
    'media/picture.css': read(`${HOME}/src/webview/picture.css`),
    ...Object.fromEntries(languageFiles().map(([path, contents]) => [path, json(contents)])),
  };
  const files = {
    '[Content_Types].xml': CONTENT_TYPES,
    'extension.vsixmanifest': PACKAGE_MANIFEST,
    ...Object.fromEntries(Object.entries(extension).map(([path, text]) => [`extension/${path}`, text])),
  };
  return createArchive('zip', new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
}

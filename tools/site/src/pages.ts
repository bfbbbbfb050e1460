/// <reference path="./eleventy.d.ts" />
import { cpSync } from 'node:fs';
import { join, relative } from 'node:path';
import Eleventy, { type UserConfig } from '@11ty/eleventy';
import { parseLink, relativeUrl } from './addresses';
import type { Contents, Page } from './contents';
import { layOut } from './layout';
import { type Environment, markdown } from './markdown';
import type { SidebarItem } from './sidebar';

const assets = join(import.meta.dirname, 'assets');

function environmentOf({ source, output }: Page, { outputs }: Contents): Environment {
  return {
    rewriteLink(href) {
      const link = parseLink(source, href);
      const target = link && outputs.get(link.path);
      return target ? relativeUrl(output, target) + link.fragment : href;
    },
  };
}

function addPages(config: UserConfig, contents: Contents, sidebar: readonly SidebarItem[]): void {
  config.setTemplateFormats(['md', '11ty.js']);
  config.setLibrary('md', markdown);
  config.addTemplate('_includes/page.11ty.js', {
    render: ({ content, getPage }: { content: string; getPage(): Page }) => layOut(getPage(), content, sidebar),
  });
  for (const [index, page] of contents.pages.entries()) {
    config.addTemplate(`${index}.md`, page.markdown, {
      ...environmentOf(page, contents),
      // Eleventy copies data deeply, and leaves functions as they are.
      getPage: () => page,
      layout: 'page.11ty.js',
      permalink: page.output,
      // Without this, `{{ x }}` in a page would be run as a Liquid template.
      templateEngineOverride: 'md',
    });
  }
}

/** Writes each page as HTML, with the files that the pages use. */
export async function writePages(contents: Contents, sidebar: readonly SidebarItem[], folder: string): Promise<void> {
  const fromHere = (path: string): string => relative('.', path) || '.';
  const eleventy = new Eleventy(fromHere(assets), fromHere(folder), {
    quietMode: true,
    configPath: false,
    config: (config) => addPages(config, contents, sidebar),
  });
  eleventy.disableLogger();
  await eleventy.write();
  cpSync(assets, join(folder, 'assets'), { recursive: true });
  for (const file of contents.copies) cpSync(join(contents.root, file), join(folder, file));
}

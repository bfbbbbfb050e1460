import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumOptions, findProgram } from '../../playground/src/testing/programs.fixture';
import { buildVsix } from './build/vsix';

export const codeServerPath = process.env.FL_CODE_SERVER || findProgram(['code-server']);
export const browserPath = chromiumOptions.executablePath;

const OFFLINE = [
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
  '--disable-getting-started-override',
];
const SETTINGS = {
  // The flag alone leaves look-ups of a telemetry host.
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'workbench.enableExperiments': false,
  'json.schemaDownload.enable': false,
  'chat.disableAIFeatures': true,
  'remote.autoForwardPorts': false,
  'git.enabled': false,
  'files.autoSave': 'off',
  'window.autoDetectColorScheme': true,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
};

export function writeFile(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

function addressOf(child) {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk) => {
      output += chunk;
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('exit', () => reject(new Error(`code-server ended:\n${output}`)));
  });
}

/** Installs the extension in a code-server of its own, on loopback. `fill` puts files into the folder that it opens. */
export async function startEditor(fill) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'fl-vscode-')));
  const folder = join(home, 'my mods');
  const configure = (more) => {
    for (const scope of ['User', 'Machine'])
      writeFile(join(home, 'data', scope, 'settings.json'), JSON.stringify({ ...SETTINGS, ...more }));
  };
  let child = null;
  let browser = null;
  async function stop() {
    await browser?.close();
    // The command is a shell wrapper, so its whole process group is ended.
    if (child?.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    fill(folder);
    configure({});
    writeFile(join(home, 'fl.vsix'), await buildVsix());
    const env = {
      ...process.env,
      // conda-forge's wrapper runs the first Node on the path, and needs its own.
      PATH: dirname(codeServerPath) + delimiter + process.env.PATH,
      XDG_CONFIG_HOME: join(home, 'config'),
      XDG_DATA_HOME: join(home, 'share'),
      EXTENSIONS_GALLERY: '{}',
      NODE_OPTIONS: '',
    };
    const places = ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions'), ...OFFLINE];
    execFileSync(codeServerPath, [...places, '--install-extension', join(home, 'fl.vsix')], { env });
    const listen = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-workspace-trust'];
    child = spawn(codeServerPath, [...places, ...listen], { env, detached: true });
    const address = await addressOf(child);
    browser = await chromium.launch(chromiumOptions);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme: 'dark' });
    page.setDefaultTimeout(240_000);
    await page.goto(`${address}/?folder=${encodeURIComponent(folder)}`);
    await page.getByRole('treeitem').first().waitFor();
    page.setDefaultTimeout(Number(process.env.FL_PATIENCE ?? 240_000));
    return { ...userOf(page), page, home, folder, configure, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The things that a user does. */
function userOf(page) {
  const { keyboard } = page;
  const input = page.locator('.quick-input-widget input[type=text]');
  const activeGroup = page.locator('.editor-group-container.active');

  /** Types into the open list, and takes the row with a label. */
  async function choose(typed, label = typed) {
    await input.fill(typed);
    await page.locator('.quick-input-list .monaco-list-row').filter({ hasText: label }).first().click();
  }
  async function run(title) {
    await keyboard.press('F1');
    await choose(`>${title}`, title);
  }
  async function find(text) {
    await keyboard.press('Control+f');
    await activeGroup.locator('.find-widget .find-part textarea').fill(text);
    await activeGroup.locator('.find-widget .matchesCount', { hasText: /^\d+ of/ }).waitFor();
    // Escape would close a notification first, if there is one.
    await activeGroup.locator('.find-widget .codicon-widget-close').click();
    await activeGroup.locator('.find-widget.visible').waitFor({ state: 'detached' });
  }
  return {
    choose,
    run,
    find,
    lines: activeGroup.locator('.view-lines'),
    status: (text) => page.locator('.statusbar-item', { hasText: text }).first().waitFor(),
    notice: (text) => page.locator('.notification-list-item', { hasText: text }).first().waitFor(),
    answer: (label) => page.locator('.monaco-dialog-box').getByRole('button', { name: label, exact: true }).click(),
    webview: () => page.frameLocator('iframe.webview:visible').frameLocator('#active-frame'),
    async open(name) {
      await keyboard.press('F1');
      await choose(name);
      await activeGroup.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
    },
    /** Types over the next occurrence of some text. */
    async replace(old, text) {
      await find(old);
      await keyboard.insertText(text);
      await keyboard.press('Escape');
    },
  };
}

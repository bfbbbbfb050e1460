// One file, so that all share one bundle and one Wine prefix.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { buildExecutable, ownTarget } from './build';
import { bundleContents } from './contents';
import { nodeCommand, testJobs, testRealMods } from './jobs.fixture';
import { noticesFor } from './notices';
import { systemUnderWine, thisSystem } from './systems.fixture';
import { testWindows } from './windows.fixture';
import { isInstalled, Wine } from './wine';
import { eventually, outcomeOf, workdirOn } from './workdir.fixture';

const own = ownTarget();
const windowsNode = process.env.FL_WINDOWS_NODE;
const isWindows = process.platform === 'win32';
const hasWine = !isWindows && Boolean(windowsNode) && isInstalled('wine');

const top = realpathSync.native(mkdtempSync(join(tmpdir(), 'fl-executables-')));
afterAll(() => rmSync(top, { recursive: true, force: true }));

let bundled = null;
function contents() {
  bundled ??= bundleContents();
  return bundled;
}

function newFolder(name) {
  mkdirSync(join(top, name));
  return join(top, name);
}

it('has the licence of each package in an executable', async () => {
  const { modules, assets } = await contents();
  const notices = noticesFor([...modules, ...Object.values(assets)]);
  for (const words of ['commander', 'Binomial LLC', 'Bitstream Vera', 'MPL-2.0', 'Node.js'])
    expect(notices).toContain(words);
});

describe.skipIf(own?.name !== 'fl')('fl (needs Linux and a self-contained Node)', () => {
  const setup = { system: thisSystem };
  beforeAll(async () => {
    setup.folder = newFolder('linux');
    setup.command = [buildExecutable(own, await contents(), setup.folder)];
  });
  testJobs(setup);

  it.skipIf(!isInstalled('git'))('tells git where it is, when started by its name (needs git)', async () => {
    const { root, start, text } = workdirOn(setup);
    execFileSync('git', ['init', '-q', root]);
    const child = start(['git', 'setup'], { argv0: 'fl', env: { PATH: process.env.PATH } });
    expect(await outcomeOf(child)).toMatchObject({ status: 0 });
    expect(text('.git/config')).toContain(`'${setup.command[0]}' merge`);
  });
});

describe.skipIf(!isWindows && !hasWine)('Windows (needs Windows, or wine and FL_WINDOWS_NODE)', () => {
  const executable = {};
  const withNode = {};
  let wine = null;

  beforeAll(async () => {
    const folder = newFolder('windows');
    wine = isWindows ? null : new Wine();
    const system = wine ? await systemUnderWine(wine, windowsNode, newFolder('driver')) : thisSystem;
    const target = wine ? { name: 'fl.exe', node: windowsNode, wine } : own;
    const path = buildExecutable(target, await contents(), folder);
    Object.assign(executable, { system, folder, command: [system.path(path)] });
    Object.assign(withNode, { system, folder, command: [system.node, system.path(nodeCommand)] });
  });
  afterAll(() => wine?.remove());

  describe("the command, in Windows' Node", () => testWindows(withNode));

  describe('fl.exe', () => {
    testJobs(executable);
    testRealMods(executable);

    it("has its own name, and not Node's signature", () => {
      // This throws for a signed file.
      const program = NtExecutable.from(readFileSync(join(executable.folder, 'fl.exe')));
      const [info] = Resource.VersionInfo.fromEntries(NtExecutableResource.from(program).entries);
      expect(info.getStringValues(info.getAllLanguagesForStringValues()[0]).ProductName).toBe('fl');
    });

    describe.skipIf(!hasWine || !isInstalled('script'))('in a console (needs wine and script)', () => {
      /** `script` gives Wine a terminal, of which it makes a console. */
      function inConsole(line, env = {}) {
        const { root, path, write } = workdirOn(executable, { mod: 'broken/sots' });
        write('job.bat', '@"%FL%" "%MOD%"');
        const variables = {
          ...wine.env,
          CI: '',
          SHELL: '/bin/sh',
          FL: executable.command[0],
          MOD: path('mod'),
          ...env,
        };
        const child = spawn('script', ['-qec', line, '/dev/null'], { cwd: root, env: variables });
        onTestFinished(() => child.kill());
        child.stdin.on('error', () => {});
        const session = { child, printed: '', exited: once(child, 'close').then(([status]) => status) };
        child.stdout.on('data', (bytes) => {
          session.printed += bytes;
        });
        return session;
      }

      it('keeps the window open after a drop, until Enter', async () => {
        const session = inConsole('wine "$FL" "$MOD"');
        await eventually(() => expect(session.printed).toMatch(/Checked.*Press.*Enter/s));
        expect(session.child.exitCode).toBe(null);
        // Wine can lose a key that comes before the program has begun to read.
        const pressing = setInterval(() => session.child.stdin.write('\r'), 500);
        onTestFinished(() => clearInterval(pressing));
        expect(await session.exited).toBe(1);
      });

      it.each([
        ['a batch file', 'wine cmd /c job.bat', {}],
        ['CI', 'wine "$FL" "$MOD"', { CI: 'true' }],
        ['a command', 'wine "$FL" check "$MOD"', {}],
      ])('does not wait in %s', async (_, line, env) => {
        const session = inConsole(line, env);
        expect(await session.exited).toBe(1);
        expect(session.printed).toContain('Checked');
      });
    });
  });
});

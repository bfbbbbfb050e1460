import { join } from 'node:path';
import { expect, it } from 'vitest';
import { isDrop, isFromExplorer } from './dropping';

const here = import.meta.dirname;

it.each([
  [[here], true],
  [[here, import.meta.filename], true],
  [[], false],
  [['.'], false],
  [['check', here], false],
  [[here, '--fix'], false],
  [[join(here, 'absent')], false],
])('takes %j for a drop: %s', (args, expected) => expect(isDrop(args)).toBe(expected));

const USER = { USERPROFILE: 'C:\\Users\\me', PSModulePath: 'C:\\Program Files\\WindowsPowerShell\\Modules' };
const POWERSHELL = { PSModulePath: `C:\\Users\\me\\Documents\\PowerShell\\Modules;${USER.PSModulePath}` };

it.each([
  ['Explorer', { parent: 'Explorer.EXE' }, true],
  ['Explorer, for a user with a prompt of their own', { parent: 'explorer.exe', env: { PROMPT: '$G' } }, true],
  ['a batch file', { parent: 'cmd.exe' }, false],
  ['another program', { parent: 'python.exe' }, false],
  ['CI', { parent: 'explorer.exe', env: { CI: 'true' } }, false],
  ['something that redirects', { parent: 'explorer.exe', isInteractive: false }, false],
  ['an unknown parent', {}, true],
  ['an unknown parent with the marks of cmd.exe', { env: { PROMPT: '$P$G' } }, false],
  ['an unknown parent with the marks of PowerShell', { env: POWERSHELL }, false],
])('tells whether to wait when started by %s', (_, { parent, env, isInteractive = true }, expected) => {
  expect(isFromExplorer({ env: { ...USER, ...env }, isInteractive, parentName: () => parent })).toBe(expected);
});

import type { Plugin } from '@fl/core/plugin';
import { loadPlugins } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { collect } from './options';

/**
 * Gives every command `--plugin`. The plug-ins are loaded just before a command runs, and reach it as its `plugins`
 * option. The list that this returns is filled at the same time.
 */
export function addPluginOption(program: Command): readonly Plugin[] {
  const plugins: Plugin[] = [];
  program
    .option('--plugin <path>', 'run this JavaScript module to add a game; can be repeated', collect)
    .hook('preAction', async (_program, command) => {
      const { plugin: paths } = program.opts<{ plugin?: string[] }>();
      if (!paths) return;
      plugins.push(...(await loadPlugins(paths)));
      command.setOptionValue('plugins', plugins);
    });
  return plugins;
}

import { basename, resolve } from 'node:path';
import { counted } from '@fl/core/internal';
import { toDiagnostic } from '@fl/language-server/internal';
import { checkPaths, type Preview, planFixes, undo } from '@fl/toolkit/node';
import { planAddedBase, ShownFile } from '@fl/toolkit/node/internal/editor';
import type { Diagnostic } from 'vscode-languageserver';
import type { Changes, Handlers } from '../protocol';
import { type Context, committerFor } from './context';

async function changesOf(summary: string, preview: Preview, dryRun: boolean): Promise<Changes> {
  const files = preview.files.map((file) => ({ ...file, path: resolve(file.path) }));
  return { summary, files, diff: dryRun ? await preview.diff() : '' };
}

export function commandHandlers(context: Context): Handlers<'check' | 'fix' | 'undo' | 'addBase'> {
  const { session, plugins, pathOf, uriOf, warn } = context;
  return {
    async check({ uris }) {
      const { documents, configs, diagnostics } = await checkPaths(uris.map(pathOf), { plugins });
      const files = new Map<string, { shown: ShownFile | undefined; uri: string; diagnostics: Diagnostic[] }>();
      const fileAt = (name: string) => {
        const path = resolve(name);
        const document = documents.get(name) ?? configs.get(name);
        const shown = document?.format.isText ? new ShownFile(path, document) : undefined;
        return { shown, uri: uriOf(path), diagnostics: [] };
      };
      for (const found of diagnostics) {
        const file = files.get(found.file) ?? fileAt(found.file);
        files.set(found.file, file);
        file.diagnostics.push(toDiagnostic(file.shown, found));
      }
      return { checked: documents.size, files: Array.from(files.values(), ({ shown: _, ...file }) => file) };
    },

    async fix({ uri, dryRun }) {
      const path = pathOf(uri);
      const committer = committerFor(context, `fix ${basename(path)}`, dryRun);
      const result = await committer.commit(() => planFixes([path], { plugins }));
      session.recheckDisk();
      const fixed = `${counted(result.plan.fixed.length, 'problem')} in ${counted(result.files.length, 'file')}`;
      return changesOf(dryRun ? `Fix ${fixed}?` : `Fixed ${fixed}.`, result, dryRun);
    },

    async undo({ uri, dryRun }) {
      const result = await undo(pathOf(uri), { command: 'VS Code: undo', dryRun, onNote: warn });
      session.recheckDisk();
      const { command } = result.step;
      return changesOf(dryRun ? `Undo "${command}"?` : `Undid "${command}".`, result, dryRun);
    },

    async addBase({ uri, base }) {
      const committer = committerFor(context, `choose the base ${basename(pathOf(base))}`);
      const { plan } = await committer.commit(() => planAddedBase(pathOf(uri), pathOf(base), { plugins }));
      session.recheckDisk();
      return uriOf(plan.writes[0]?.path ?? '');
    },
  };
}

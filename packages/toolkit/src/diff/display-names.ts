import type { Path, Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { loadColumns, type PluginOptions } from '../plugins/plugins';
import type { Workspace } from '../workspace/workspace';
import { idsOf } from './labels';

/** What players call the things in one file. */
export interface DisplayNames {
  /** The name of the one thing that the file defines, such as a weapon. */
  whole: string | undefined;
  /** The names of the items of its top lists, such as techs, by how a path writes them: `[WEP_Laser]`. */
  items: Map<string, string>;
  /** The single top-level key, if there is only one. Labels leave it out. */
  wrapper: string | undefined;
}

/** Asks the `display_name` column of a file's game. */
export async function displayNames(workspace: Workspace, path: string, options: PluginOptions): Promise<DisplayNames> {
  const items = new Map<string, string>();
  const document = workspace.documents.get(path);
  if (!document) return { whole: undefined, items, wrapper: undefined };
  const column = (await loadColumns(document.format.id, options)).find(({ name }) => name === 'display_name');
  const owner = workspace.projectOf(path);
  const file = path.slice(owner?.prefix.length);
  const nameOf = (at: Path, value: unknown): string | undefined => {
    const name = column?.compute({ file, document, path: at, value, project: owner?.project.view });
    return typeof name === 'string' && name.trim() !== '' ? name : undefined;
  };

  const root = document.value as Value;
  const whole = nameOf([], root);
  const entries = isRecord(root) ? entriesOf(root) : [];
  for (const [key, list] of whole === undefined && column ? entries : []) {
    if (!isList(list)) continue;
    for (const [index, id] of idsOf(list, document.format.idKeys).entries()) {
      const name = id && nameOf([key, index], list[index]);
      if (name) items.set(`[${id}]`, name);
    }
  }
  const [first, second] = entries;
  return { whole, items, wrapper: first && !second && isRecord(first[1]) ? first[0] : undefined };
}

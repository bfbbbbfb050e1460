import type { NameChange, Project } from '@fl/core';
import { UsageError } from '../errors';
import { clash } from './cascade';
import { findReferences } from './names';

/**
 * For a deep copy: gives the things that a copied file uses and that are copied too, each with its new name. What no
 * file defines, as what is built into the game, stays shared.
 */
export function partsOf(project: Project, whole: NameChange): (file: string) => NameChange[] {
  const { game, view } = project;
  if (!game.naming?.partName)
    throw new UsageError(`Deep copies are not available in a ${game.title}. Leave out --deep.`);
  return (file) => {
    const document = view.document(file);
    return (document?.format.symbols?.(document) ?? []).flatMap((symbol) => {
      const { kind, name, scope, definitions } = findReferences(project, symbol);
      const to = symbol.role === 'reference' ? game.naming?.partName?.({ kind, name, scope }, whole) : undefined;
      if (to === undefined || definitions.length === 0) return [];
      const part = { kind, name, scope, to };
      const [rival] = findReferences(project, { ...part, name: to }).definitions;
      if (rival) throw clash(part, rival);
      return [part];
    });
  };
}

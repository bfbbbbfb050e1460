import { toJson, type Value } from '@fl/core';
import { rangeIn } from '@fl/language-server/internal';
import type { Handlers } from '../protocol';
import type { Context } from './context';

export function pictureHandlers({ session, pathOf, uriOf }: Context): Handlers<'draw' | 'findSource'> {
  return {
    async draw({ uri, view: { layer, variant }, isDiskStale }) {
      if (isDiskStale) session.recheckDisk();
      return (await session.picture(pathOf(uri))).draw({ layer, variant });
    },
    async findSource({ uri, source }) {
      const found = (await session.picture(pathOf(uri))).sourceOf(source.path, source.file);
      if (!found) return null;
      if ('value' in found) return { json: JSON.stringify(toJson(found.value as Value), undefined, 2) };
      return { uri: uriOf(found.file.path), range: rangeIn(found.file, found.span) };
    },
  };
}

import type { Frozen } from '@fl/core';
import { defineFormat, type FormatWith } from '@fl/core/format';
import { detectByFirstWord, stemOf, wholeValue } from '@fl/tfem/internal';
import { golLines, lvlLines, msgLines } from './layouts';
import { checkGoals, checkLevelList, checkTexts, countedTexts, isLoadedGoal, listedLevels, shownPart } from './rules';
import type { GameTexts, LevelGoals, LevelList } from './schema';

type MissionFormat<V> = FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts', V, Frozen<V>>;

/** The format of a Dark Forces level's objectives (`.GOL`). */
export const gol: MissionFormat<LevelGoals> = defineFormat({
  id: 'gol',
  title: 'Dark Forces goals',
  extensions: ['.gol'],
  ...golLines,
  idKeys: [],
  detect: detectByFirstWord('GOL'),
  check: checkGoals,
  symbols: (subject) =>
    wholeValue(subject).goals.flatMap(({ kind, number }, index) => {
      const scope = stemOf(subject.document.path);
      const path = ['goals', index, 'number'];
      return kind === 'TRIG' ? [{ role: 'definition' as const, kind: 'goal', name: String(number), scope, path }] : [];
    }),
  resolve: (subject) => ({ goals: wholeValue(subject).goals.filter(isLoadedGoal) }),
  counts: (subject) => ({ goals: wholeValue(subject).goals.length }),
});

/** The format of the list of missions in Dark Forces (`JEDI.LVL`). */
export const lvl: MissionFormat<LevelList> = defineFormat({
  id: 'lvl',
  title: 'Dark Forces level list',
  extensions: ['.lvl'],
  ...lvlLines,
  idKeys: ['stem'],
  detect: (file) => detectByFirstWord('LEVELS', { isExtensionShared: file.name !== 'jedi.lvl' })(file),
  check: checkLevelList,
  symbols: (subject) =>
    wholeValue(subject).levels.map(({ stem }, index) => ({
      role: 'reference' as const,
      kind: 'level',
      name: stem,
      path: ['levels', index, 'stem'],
    })),
  resolve: (subject) => ({ levels: listedLevels(subject) }),
  counts: (subject) => ({ levels: wholeValue(subject).levels.length }),
});

/** The format of the texts that Dark Forces shows (`TEXT.MSG`). */
export const msg: MissionFormat<GameTexts> = defineFormat({
  id: 'msg',
  title: 'Dark Forces texts',
  extensions: ['.msg'],
  ...msgLines,
  idKeys: ['id'],
  detect: (file) => detectByFirstWord('MSG', { isExtensionShared: file.name !== 'text.msg' })(file),
  check: checkTexts,
  symbols(subject) {
    // The game's other MSG files number their texts apart, and no script reaches them.
    if (!/(^|[/\\])text\.msg$|^$/i.test(subject.document.path)) return [];
    return wholeValue(subject).texts.map(({ id }, index) => ({
      role: 'definition' as const,
      kind: 'text',
      name: String(id),
      path: ['texts', index, 'id'],
    }));
  },
  resolve(subject) {
    const byId = new Map<number, GameTexts['texts'][number]>();
    for (const entry of countedTexts(subject))
      if (!byId.has(entry.id)) byId.set(entry.id, { ...entry, text: shownPart(entry.text) });
    return { version: wholeValue(subject).version, texts: [...byId.values()] };
  },
  counts: (subject) => ({ texts: wholeValue(subject).texts.length }),
});

import { asWord } from '@fl/tfem/internal';

/** TFEM text cannot hold a double quote. Windows-1252 lacks this one, so no name has it already. */
const WIDE_QUOTE = '\uff02';

/** What would end a name, by where it stands. */
const FORBIDDEN = {
  sector: /[\0\t-\r ]/g,
  level: /[\0\t-\r #]/g,
  objects: /[\0\t-\r #]|\/[/*]/g,
};

/** A name of a LEV or O as TFEM holds it. */
export const nameInTfem = (name: string): string => name.replaceAll('"', WIDE_QUOTE);

/** A name of a map as one word of a LEV or O, with `_` for what that cannot hold. */
export function nameInLevel(name: string | undefined, place: keyof typeof FORBIDDEN): string {
  return asWord(name?.replaceAll(WIDE_QUOTE, '"'), FORBIDDEN[place]);
}

import { asWord } from '@fl/tfem/internal';

/** TFEM text cannot contain a double quote. This one is not in Windows-1252, so no name uses it already. */
const WIDE_QUOTE = '\uff02';

/** The characters that would end a name, by where the name is. */
const FORBIDDEN = {
  sector: /[\0\t-\r ]/g,
  level: /[\0\t-\r #]/g,
  objects: /[\0\t-\r #]|\/[/*]/g,
};

/** A name of a LEV or O as TFEM stores it. */
export const nameInTfem = (name: string): string => name.replaceAll('"', WIDE_QUOTE);

/** A name of a map as one word of a LEV or O, with `_` for each character that is not allowed there. */
export function nameInLevel(name: string | undefined, place: keyof typeof FORBIDDEN): string {
  return asWord(name?.replaceAll(WIDE_QUOTE, '"'), FORBIDDEN[place]);
}

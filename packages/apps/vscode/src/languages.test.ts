import { allFormats } from '@fl/toolkit';
import { expect, test } from 'vitest';
import { LANGUAGES, TEXT_EXTENSIONS } from './languages';

const KNOWN_TO_VS_CODE = ['.yaml', '.lua', '.json', '.prefab.json', '.gltf', '.csv'];
const formats = (await allFormats()).filter(({ isText }) => isText);

test('the server is given the files of every text format', () => {
  const extensions = formats.flatMap((format) => format.extensions);
  expect(extensions.filter((own) => !TEXT_EXTENSIONS.some((known) => own.endsWith(known)))).toEqual([]);
});

test('every text format has a language', () => {
  const hasLanguage = ({ id, extensions: [usual] }) =>
    KNOWN_TO_VS_CODE.includes(usual) ||
    LANGUAGES.some((language) => language.extensions.includes(usual) || language.formats?.test(id));
  expect(formats.filter((format) => !hasLanguage(format)).map(({ id }) => id)).toEqual([]);
});

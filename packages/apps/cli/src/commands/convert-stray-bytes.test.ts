// Files with a UTF-8 mark and Windows-1252 bytes, as one editor leaves them after another.
import { describe, expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

const PATH = 'EN/Strings.csv';
const STRINGS = '\xef\xbb\xbfA,caf\xe9\r\nB,plain\r\nC,caf\xe8\r\nD,\xc3\xa9t\xc3\xa9\r\n';

async function exported(output, content = STRINGS) {
  const box = sandbox({ [PATH]: Buffer.from(content, 'latin1') });
  const input = /json|yaml/.test(output) ? PATH : 'EN';
  expect(await box.fl('convert', input, output)).toMatchObject({ status: 0 });
  return {
    again: () => box.fl('convert', input, output),
    back: () => box.fl('convert', output, input, '--onto', input),
    replace: (from, to) => box.write(output, box.text(output).replace(from, to)),
    strings: () => box.bytes(PATH).toString('latin1'),
  };
}

describe('bytes that are not UTF-8', () => {
  it.each(['s.csv', 's.xlsx', 's.json', 's.yaml'])('come back from an unedited %s', async (output) => {
    for (const content of [STRINGS, '\xef\xbb\xbfA,caf\xe9\r\n']) {
      const { again, back, strings } = await exported(output, content);
      expect(await back()).toMatchObject({ status: 0 });
      expect(strings()).toBe(content);
      expect(await again()).toMatchObject({ status: 0 });
    }
  });

  it.each(['s.csv', 's.json', 's.yaml'])('stay when other text is edited in %s', async (output) => {
    const { back, replace, strings } = await exported(output);
    replace('plain', 'other');
    expect(await back()).toMatchObject({ status: 0 });
    expect(strings()).toBe(STRINGS.replace('plain', 'other'));
  });

  it('come back from a document that has U+FFFD for them, as YAML of the first release does', async () => {
    const { back, replace, strings } = await exported('s.yaml');
    replace(/\\udce./g, '\ufffd');
    expect(await back()).toMatchObject({ status: 0 });
    expect(strings()).toBe(STRINGS);
  });

  it('come back from a sheet in which LibreOffice left an escape, or changed a line break', async () => {
    const content = `${STRINGS}E,"a\rb"\r\n`;
    const { back, replace, strings } = await exported('s.csv', content);
    replace(/\ufffd/g, '_xFFFD_');
    replace('a\rb', 'a\nb');
    expect(await back()).toMatchObject({ status: 0 });
    expect(strings()).toBe(content);
  });

  it('must be typed again in a cell that is edited', async () => {
    const { back, replace, strings } = await exported('s.csv');
    replace('caf\ufffd', 'my caf\ufffd');
    expect(await back()).toMatchObject({ status: 1, stderr: expect.stringContaining('is not UTF-8') });
    replace('my caf\ufffd', 'my café');
    expect(await back()).toMatchObject({ status: 0 });
    expect(strings()).toBe(STRINGS.replace('caf\xe9', 'my caf\xc3\xa9'));
  });
});

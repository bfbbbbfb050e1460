import { describe, expect, it } from 'vitest';
import { parse, resolve, stringify, tfem } from './index';
import { codesOf, fixed, QUARRY, replaced } from './samples.fixture';

const HEADER = 'Header { FeatureSet: TFE }\n';
const quarryWith = (part, replacement) => parse(replaced(QUARRY, part, replacement));

describe('syntax', () => {
  it.each([
    'Header { FeatureSet: TFE; Parallax: 1, 2; }',
    'Header: { FeatureSet: TFE; Parallax: 1 2 }',
    'Header\n{\nFeatureSet: "TFE"\nParallax: 1.0, 2.0\n}',
    'header // one\n# two\n/* three\n*/ {\rfeatureset: TFE\r\nPARALLAX: 1, /* x */ +2e0 # y\n}',
  ])('reads %j', (text) => {
    const { value, diagnostics } = parse(text);
    expect([value, diagnostics]).toEqual([{ Header: { FeatureSet: 'TFE', Parallax: [1, 2] } }, []]);
  });

  it('starts no comment inside quotes, and keeps backslashes', () => {
    const { value } = parse(`${HEADER}Textures: 4 { "a # b // c /* d"; C:\\ART\\X.PCX; ""; 007 }`);
    expect(value.Textures).toEqual(['a # b // c /* d', 'C:\\ART\\X.PCX', '', '007']);
  });

  it.each(['The Old Quarry', '“The Old Quarry”'])('reads %s as the text that was meant, and offers quotes', (name) => {
    const document = quarryWith('"The Old Quarry"', name);
    expect([document.value, codesOf(document)]).toEqual([parse(QUARRY).value, ['error tfem/unquoted-text']]);
    expect(document.apply(document.diagnostics[0].fix.edits).text).toBe(QUARRY);
    const renamed = document.edit(({ Header }) => {
      Header.DisplayName = 'A pit';
    });
    expect(renamed.text).toBe(QUARRY.replace('The Old Quarry', 'A pit'));
  });

  it('warns of a comment that is never closed, but not of its marker inside another', () => {
    const ends = ['/* a */ /* b', '/*/', '// a /* b', '/* a /* b */'];
    expect(ends.map((end) => codesOf(parse(HEADER + end)).join())).toEqual([
      'warning map/unclosed-comment',
      'warning map/unclosed-comment',
      '',
      '',
    ]);
  });

  it('reads flags in every spelling', () => {
    const { value } = parse(`${HEADER}Sectors: 1 { Sector { Flags { Door: 1; Pit: 0; exterior: TRUE } } }`);
    expect(value.Sectors[0].Flags).toEqual({ Door: true, Pit: false, Exterior: true });
  });

  it('keeps unknown keys, blocks and lists, with a note and no error', () => {
    const document = parse(
      `${HEADER}Fog { Color: 1, 2, 3; Curve: 2 { 0, 1; 2, 3 } }\nLights: 1 { Light { On: true } }`,
    );
    const { Header, ...rest } = document.value;
    expect(rest).toEqual({
      Fog: {
        Color: [1, 2, 3],
        Curve: [
          [0, 1],
          [2, 3],
        ],
      },
      Lights: [{ Light: { On: true } }],
    });
    expect(codesOf(document)).toEqual(['info schema/unknown-key', 'info schema/unknown-key']);
    expect(parse(stringify(JSON.parse(JSON.stringify(document.value)))).value).toEqual({ Header, ...rest });
  });

  it('blames the block that lost its brace, and changes no count for it', () => {
    const document = quarryWith('\t\t\tHeight: 64.0\n\t\t}\n', '\t\t\tHeight: 64.0\n');
    const errors = document.diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ code, line }) => [code, line])).toEqual([['tfem/unclosed-block', 45]]);
  });

  it('trusts braces over a count, and fixes the count', () => {
    const document = quarryWith('Textures: 4', 'Textures: 4000000000');
    expect([document.value.Textures.length, codesOf(document)]).toEqual([4, ['error map/wrong-count']]);
    expect(fixed(document).text).toBe(QUARRY);
  });

  it('refuses nesting past the limit', () => {
    expect(codesOf(parse('A {'.repeat(5000)))).toEqual(['error limit/exceeded']);
  });
});

describe('checks', () => {
  const INDEX = 'error map/index-out-of-range';
  it.each([
    ['Overlay { Index: 3', 'Overlay { Index: 4', [INDEX]],
    ['TextureOverlay: { Index: 3', 'TextureOverlay: { Index: -2', [INDEX]],
    ['Indices: 3, 0', 'Indices: 4, 0', [INDEX]],
    ['VerticalAdjoin: 2', 'VerticalAdjoin: 3', [INDEX]],
    ['Slope { Sector: 0', 'Slope { Sector: 3', [INDEX]],
    ['Wall: 0; Angle', 'Wall: 4; Angle', [INDEX]],
    ['Palette: 0', 'Palette: 1', [INDEX]],
    ['Colormap: 0', 'Colormap: 1', [INDEX]],
    ['Data: 0', 'Data: 1', [INDEX]],
    ['DAdjoin: 2', 'DAdjoin: 3', [INDEX, 'warning map/one-way-adjoin']],
    ['DMirror: 0', 'DMirror: 4', [INDEX, 'warning map/one-way-adjoin']],
    ['Layer: 1', 'Layer: 2147483648', ['error schema/out-of-range']],
    ['Height: 12.0', 'Height: 1e39', ['error schema/out-of-range']],
    ['Layer: 1', 'Layer: 1.5', ['error schema/wrong-type']],
    ['80.0, 24.0', '80.0', ['error schema/wrong-length']],
    ['80.0, 24.0', '80.0, north', ['error schema/wrong-type']],
    ['72.0, 0.0, 16.0', '90.0, 0.0, 16.0', ['warning map/object-outside']],
    ['\tFeatureSet: TFE\n', '', ['error schema/missing-key']],
  ])('%j as %j', (part, replacement, codes) => {
    expect(codesOf(quarryWith(part, replacement))).toEqual(codes);
  });

  it('names what each feature set ignores', () => {
    const ignored = (featureSet) =>
      quarryWith('FeatureSet: TFE', `FeatureSet: "${featureSet}"`).diagnostics.map(({ code, path }) =>
        code === 'tfem/ignored-feature' ? path.findLast((step) => typeof step === 'string') : code,
      );
    expect(ignored('Dark Forces').join(' ')).toBe(
      'Colormaps Angle Overlay Slope Physics SlopedFloor DAdjoin VerticalAdjoin Vertices VerticalAdjoin',
    );
    expect(ignored('Outlaws').join(' ')).toBe('MasterOnAmbient Vertices HeightOffset');
  });
});

it('resolve fills in defaults, and invents no radius', () => {
  const { Header, Sectors } = resolve(parse(QUARRY));
  expect(Header.Parallax).toEqual([1024, 512]);
  expect(Sectors[2]).toMatchObject({
    Layer: 0,
    Flags: { Door: false },
    Floor: { Overlay: { Index: -1, Offset: [0, 0] } },
    Physics: { Friction: 1, Gravity: -60 },
  });
  expect(Sectors[2].Walls[1]).toMatchObject({ Adjoin: -1, Mirror: -1, Light: 0, TextureTop: { Index: -1 } });
  expect(Sectors[0].Objects.map(({ Physics }) => Physics.Radius)).toEqual([undefined, 0]);
});

it('counts, and lists sector names as symbols', () => {
  const document = parse(QUARRY);
  expect(tfem.counts(document)).toEqual({ sectors: 3, walls: 11, vertices: 11, textures: 4, objects: 3 });
  expect(tfem.symbols(document).map(({ range }) => QUARRY.slice(range.start, range.end))).toEqual([
    'pit',
    'ledge',
    'tunnel',
  ]);
});

describe('the picture', () => {
  const segments = (svg, name) => new RegExp(`<path d="([^"]*)"[^>]*class="${name}"`).exec(svg)[1].match(/M/g).length;
  const dots = (svg, name) =>
    new RegExp(`class="${name}".*?(?=class=|$)`, 's').exec(svg)[0].match(/<title>/g)?.length ?? 0;

  it('shows the walls and objects of all layers, or of one', () => {
    const drawn = (layer) => {
      const svg = tfem.render(parse(QUARRY), { layer });
      return [segments(svg, 'solid'), segments(svg, 'adjoined'), dots(svg, 'objects')];
    };
    expect([undefined, 0, 1].map(drawn)).toEqual([
      [8, 3, 3],
      [6, 2, 3],
      [2, 1, 0],
    ]);
  });

  it('marks problems', () => {
    expect(dots(tfem.render(quarryWith('72.0, 0.0', '72.0, 30.0')), 'problems')).toBe(1);
  });

  it("keeps the author's words as text", () => {
    const svg = tfem.render(parse(QUARRY.replace(/The Old Quarry|\bpit\b|UPDATE/g, '<script>')));
    expect([svg.includes('<script>'), svg.includes('&lt;script')]).toEqual([false, true]);
  });
});

import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { editorOn, eventually, startServer } from './editor.fixture';

const DART = 'weapons/dart.toml';
const HAWK = 'entities/hawk.toml';
const PATROL = 'missions/first_patrol.yaml';
const SLUG = 'Weapons/bal_slug.weapon';
const TECHS = 'TechTree/MasterTechList.tech';
const STRINGS = 'Locale/EN/Strings.csv';
const sample = (path, encoding = 'utf8') => readFileSync(join(samples, path), encoding);

const server = await startServer();
afterEach(() => expect(server.faults).toEqual([]));
afterAll(async () => expect(await server.stop()).toBe(0));

describe('diagnostics', () => {
  test('an unsaved edit breaks another file, a fix mends it, and a rename changes both', async () => {
    const editor = editorOn(server, 'fighters-legacy');
    await editor.open(DART);
    expect(editor.allCodes()).toEqual([]);

    await editor.replace(DART, '"demo:dart"', '"demo:darts"');
    const [found] = editor.diagnostics(HAWK);
    expect(editor.textAt(HAWK, found.range)).toBe('"demo:dart"');
    expect(found).toMatchObject({ source: 'fl', message: expect.stringContaining('Did you mean "demo:darts"?') });

    await editor.open(HAWK);
    for (const at of ['["demo:d|art"]', 'default = "demo:d|art"', ', "demo:d|art"]'])
      await editor.apply((await editor.fixesAt(HAWK, at))[0].edit);
    expect(editor.codes(HAWK)).toEqual([]);

    await editor.apply(await editor.ask('rename', HAWK, 'demo:d|arts', { newName: 'demo:arrow' }));
    for (const path of [DART, HAWK]) {
      expect(editor.text(path)).toBe(sample(`fighters-legacy/${path}`).replaceAll('"demo:dart"', '"demo:arrow"'));
      expect(readFileSync(join(editor.root, path), 'utf8')).toBe(sample(`fighters-legacy/${path}`));
    }
  });

  test('an edit to a flight model shows at the row that it now misses', async () => {
    const editor = editorOn(server, 'fighters-legacy');
    const rows = 'aircraft/hawk/hawk.expect.toml';
    await editor.replace('aircraft/hawk/hawk.toml', '1.15,  1.30', '1.15,  1.90');
    expect(editor.codes(rows)).toEqual(['flight/expectation-missed']);
    expect(editor.textAt(rows, editor.diagnostics(rows)[0].range)).toBe('7.1');
  });

  test('closing a buffer unsaved takes its problems back', async () => {
    const editor = editorOn(server, 'sots', 'latin1');
    await editor.replace(TECHS, 'name\t\t"WEP_Slug"', 'name\t\t"WEP_Snail"');
    expect(editor.codes(SLUG)).not.toEqual([]);
    await editor.close(TECHS);
    await eventually(() => expect(editor.allCodes()).toEqual([]));
  });

  test('a file that was never saved is a part of its project', async () => {
    const editor = editorOn(server, 'fighters-legacy');
    await editor.open('weapons/new.toml', editor.text(DART));
    const [twin] = [...editor.diagnostics('weapons/new.toml'), ...editor.diagnostics(DART)];
    expect(twin.relatedInformation).toHaveLength(1);
    expect(editor.places([twin.relatedInformation[0].location])[0]).toMatch(/^weapons\/(dart|new)\.toml: .*demo:dart/);
  });

  test('changes on disk are noticed unasked, and never replace a buffer', async () => {
    const editor = editorOn(server, 'fighters-legacy');
    const dart = editor.text(DART);
    await editor.replace(HAWK, 'max_hp ', 'max_hq ');
    const own = editor.codes(HAWK);
    editor.write(HAWK, '');
    rmSync(join(editor.root, DART));
    await eventually(() => expect(editor.codes(HAWK).length).toBe(own.length + 3));
    editor.write('weapons/back.toml', dart);
    await eventually(() => expect(editor.codes(HAWK)).toEqual(own));
  });

  test('comments and fl.toml silence, saved or not', async () => {
    const editor = editorOn(server, 'sots', 'latin1');
    await editor.replace(SLUG, 'WEP_Slug', 'wep_slug');
    expect(editor.codes(SLUG)).toEqual(['sots/letter-case']);
    await editor.open('fl.toml', 'version = 1\n[severity]\n"sots/letter-case" = "error"\n');
    expect(editor.diagnostics(SLUG)).toMatchObject([{ severity: 1 }]);
    await editor.save('fl.toml');
    await editor.replace('fl.toml', '"error"', '"of"');
    expect(editor.codes('fl.toml')).toHaveLength(1);
    await editor.replace(SLUG, 'wep_slug', 'wep_slug // fl-ignore sots/letter-case');
    expect(editor.codes(SLUG)).toEqual([]);
  });

  test('a mod is checked over the base that its fl.toml names, and leads into it', async () => {
    const editor = editorOn(server, '', 'latin1');
    cpSync(join(samples, 'sots'), join(editor.root, 'game/data'), { recursive: true });
    for (const path of [SLUG, 'Weapons/_weapons.txt']) editor.write(`mod/${path}`, editor.text(`game/data/${path}`));
    await editor.open(`mod/${SLUG}`);
    expect(editor.allCodes()).toContain('sots/partial-mod');
    editor.write('mod/fl.toml', 'version = 1\nbase = ["../game"]\n');
    await eventually(() => expect(editor.allCodes()).toEqual([]));
    expect(editor.places(await editor.ask('definition', `mod/${SLUG}`, 'WEP_S|lug'))).toEqual([
      `game/data/${TECHS}: WEP_Slug`,
    ]);
    await expect(editor.ask('rename', `mod/${SLUG}`, 'WEP_S|lug', { newName: 'X' })).rejects.toThrow('is in a base');
  });

  test('files that are not ours get no diagnostics and no answers', async () => {
    const editor = editorOn(server);
    const others = { 'Cargo.toml': '[package\n', 'ci.yml': 'a: [\n', 'init.lua': 'x = (', 'a.txt': '{', 'a.c': '}' };
    const lookalikes = { 'app/manifest.toml': 'packages = []\n', 'crm/entities/user.toml': 'table = "users"\n' };
    for (const [path, text] of Object.entries({ ...others, ...lookalikes })) {
      editor.write(path, text);
      await editor.send(path, text);
      expect(await editor.ask('documentSymbol', path), path).toBeNull();
    }
    const textDocument = { uri: 'untitled:1', version: 1, languageId: 'toml', text: '[' };
    await server.connection.sendNotification('textDocument/didOpen', { textDocument });
    await editor.open('dart.toml', sample(`fighters-legacy/${DART}`));
    expect([...server.published.keys()].filter((uri) => uri.startsWith(editor.uri('')))).toEqual([
      editor.uri('dart.toml'),
    ]);
    // Once known, a file stays ours while it is too broken to be recognised.
    await editor.open('dart.toml', '[weap');
    expect(editor.codes('dart.toml')).not.toEqual([]);
  });

  test('of a burst of edits, the last is reported', async () => {
    const editor = editorOn(server, 'fighters-legacy');
    const dart = editor.text(DART);
    for (let length = 0; length < dart.length; length += 20) void editor.send(DART, dart.slice(0, length));
    await editor.open(DART, dart);
    expect(editor.allCodes()).toEqual([]);
  });
});

describe('positions', () => {
  const ROW = '#Café 🚀\r\nÉÉ_🚀,"à\r\né",,\r\n';

  test.each([
    ['UTF-8', 'utf8', ''],
    ['UTF-8 with a mark', 'utf8', '\ufeff'],
    ['UTF-16', 'utf16le', '\ufeff'],
    ['Windows-1252', 'latin1', ''],
  ])('are right in %s with CRLF, open or not', async (_, encoding, mark) => {
    const editor = editorOn(server, 'sots', encoding);
    const fit = (text) => (encoding === 'latin1' ? text.replaceAll('🚀', 'ñ') : text);
    const ascii = (path) => sample(`sots/${path}`, 'latin1').replace(/[\x80-\xff]/g, '-');
    const weapon = ascii(SLUG).replace('requires', fit('icon_file "é🚀" requires'));
    editor.write(SLUG, mark + weapon);
    editor.write(STRINGS, mark + fit(ROW) + ascii(STRINGS));
    editor.write(TECHS, mark + ascii(TECHS).replace('name\t\t"WEP_Slug"', fit('family "ü🚀" name "WEP_Slug"')));

    await editor.open(SLUG);
    expect(editor.places(await editor.ask('definition', SLUG, ' requires\t\t|WEP_Slug'))).toEqual([
      `${TECHS}: WEP_Slug`,
    ]);
    expect(editor.textAt(SLUG, (await editor.ask('hover', SLUG, ' |requires')).range)).toBe('requires');
    await editor.apply(await editor.ask('rename', SLUG, 'WEP_Slug|', { newName: 'WEP_Rail' }));
    expect(editor.text(SLUG)).toBe(weapon.replace('WEP_Slug', 'WEP_Rail'));
    expect(editor.text(STRINGS)).toBe(fit(ROW) + ascii(STRINGS).replaceAll('WEP_Slug', 'WEP_Rail'));

    await editor.replace(SLUG, 'WEP_Rail', 'WEP_Rial');
    expect(editor.diagnostics(SLUG).map(({ range }) => editor.textAt(SLUG, range))).toContain('WEP_Rial');
    const [strings] = await editor.ask('documentSymbol', STRINGS);
    expect(strings.children[0].name).toBe(fit('ÉÉ_🚀'));
  });

  test('are right where an editor shows a placeholder for each byte that it could not read', async () => {
    const editor = editorOn(server, 'enigma');
    const path = 'missions/north-atlantic/milch-cow.ems';
    await editor.replace(path, '\ufffdwe\t0\t2', '\ufffdwe\t0\tx');
    expect(editor.diagnostics(path).map(({ range }) => editor.textAt(path, range))).toEqual(['x']);
  });
});

describe('names', () => {
  test('references are found inside triggers, with or without the definition', async () => {
    const editor = editorOn(server, 'fighters-legacy');
    await editor.open(PATROL);
    const find = (includeDeclaration) =>
      editor.ask('references', PATROL, 'id: b|attery', { context: { includeDeclaration } });
    expect(editor.places(await find(false))).toEqual([`${PATROL}: battery`]);
    expect(await find(true)).toHaveLength(2);
    expect(editor.places(await editor.ask('definition', PATROL, 'lua pat|rol'))).toEqual(['ai/patrol.lua: ']);
  });

  test('a definition is the one that the game loads, and not its namesake in a spare file', async () => {
    const editor = editorOn(server, 'sots', 'latin1');
    editor.write('TechTree/A spare.tech', editor.text(TECHS));
    await editor.open(SLUG);
    expect(editor.places(await editor.ask('definition', SLUG, 'WEP_S|lug'))).toEqual([`${TECHS}: WEP_Slug`]);
  });

  test('renaming a weapon moves its file', async () => {
    const editor = editorOn(server, 'sots', 'latin1');
    await editor.open(TECHS);
    expect(await editor.ask('prepareRename', TECHS, 'bal_s|lug')).toMatchObject({ placeholder: 'bal_slug' });
    await editor.apply(await editor.ask('rename', TECHS, 'bal_s|lug', { newName: 'bal_rail' }));
    expect(editor.text('Weapons/_weapons.txt')).toContain('1 bal_rail.weapon\r\n');
    expect(editor.text('Weapons/bal_rail.weapon')).toContain('The starting gun');
    await eventually(() => expect(editor.allCodes()).toEqual([]));
  });

  test('a rename that clashes is refused with the reason', async () => {
    const editor = editorOn(server, 'fighters-legacy');
    await editor.open(HAWK);
    await expect(editor.ask('rename', HAWK, 'demo:d|art', { newName: 'demo:tank' })).rejects.toThrow(
      'weapons/tank.toml',
    );
    expect(await editor.ask('prepareRename', HAWK, 'max_|hp')).toBeNull();
  });
});

test.each([
  ['fighters-legacy', DART, 'weight_|lb', '190 lb = 86.1826 kg', ['= 190.0', '= x']],
  ['fighters-legacy', PATROL, 'demo:s|am', 'entities/sam.toml', ['hour: 6', 'hour: 99']],
  ['sots', SLUG, 'recharge|_time', 'weapon.recharge_time', ['2.50', 'soon']],
  ['sots', 'Weapons/_turrets.txt', 'turret_s|mall.x', 'rows[0].model', ['"turret_small.x"', '"turret']],
  ['enigma', 'missions/north-atlantic/milch-cow.ems', 'TO\t|7', 'Value: ', ['TO\t7', 'TO\t77']],
  ['force-engine', 'quarry.tfem', 'Amb|ient: 28', 'Lighting.Ambient', ['Ambient: 28', 'Ambient: x']],
  ['force-engine', 'depot/DEPOT.LEV', 'ADJOIN: |2', 'walls[3].adjoin', ['ADJOIN: 2', 'ADJOIN: 99']],
  [
    'force-engine',
    'depot/DEPOT.O',
    'CLASS: SPI|RIT',
    'An invisible object, such as the player.',
    ['DATA: 0', 'DATA: x'],
  ],
  ['force-engine', 'depot/DEPOT.INF', 'name: li|ft', 'DEPOT.LEV', ['name: lift', 'name: loft']],
  ['outlaws', 'RANCH.LVT', 'YA|RD', 'sectors[0].name', ['V1:   0', 'V1:  99']],
  ['outlaws', 'RANCH.OBT', 'SECTOR: 5A1E00|30', 'RANCH.LVT', ['5A1E0030', '5A1E0099']],
])('%s: %s is described, outlined and checked, and answers when cut short', async (game, path, at, told, change) => {
  const editor = editorOn(server, game, 'latin1');
  await editor.open(path);
  expect(editor.codes(path)).toEqual([]);
  expect((await editor.ask('hover', path, at)).contents.value).toContain(told);
  expect(await editor.ask('documentSymbol', path)).not.toEqual([]);
  await editor.replace(path, ...change);
  expect(editor.codes(path)).not.toEqual([]);

  const half = editor.text(path).slice(0, editor.text(path).length / 2);
  await editor.open(path, half);
  const position = { line: half.split('\n').length - 1, character: 1000 };
  expect(await editor.ask('completion', path, '', { position })).toBeInstanceOf(Array);
  expect(await editor.ask('documentSymbol', path)).not.toEqual([]);
});

test('a completion is an edit that finishes the line', async () => {
  const editor = editorOn(server, 'fighters-legacy');
  const hawk = editor.text(HAWK);
  await editor.replace(HAWK, 'default = "demo:dart"', 'default = "demo:d');
  const items = await editor.ask('completion', HAWK, 'default = "demo:d|');
  await editor.edit(HAWK, [items.find(({ label }) => label === 'demo:dart').textEdit]);
  expect(editor.text(HAWK)).toBe(hawk);
});

test('an editor with no capabilities gets plain answers, and no edit that it could make only in part', async () => {
  const plain = await startServer({});
  const editor = editorOn(plain, 'sots', 'latin1');
  await editor.open(TECHS);
  expect((await editor.ask('hover', TECHS, 'thr|eat')).contents.kind).toBe('plaintext');
  expect(await editor.ask('documentSymbol', TECHS)).toContainEqual(
    expect.objectContaining({ name: 'WEP_Slug', containerName: 'tech' }),
  );
  expect(await editor.ask('rename', TECHS, 'IND_P|late', { newName: 'IND_Hull' })).toHaveProperty('changes');
  await expect(editor.ask('rename', TECHS, 'bal_s|lug', { newName: 'x' })).rejects.toThrow('cannot move files');
  await editor.close(TECHS);
  expect(await plain.stop()).toBe(0);
});

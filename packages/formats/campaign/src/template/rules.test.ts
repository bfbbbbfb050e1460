import { expect, it } from 'vitest';
import { template } from '../index';
import { packIn, placeholder, SAMPLE, sample } from '../pack.fixture';

const SEAD = sample('templates/sead.yaml');
const found = ({ diagnostics }, text) => diagnostics.map(({ code, start, end }) => [code, text.slice(start, end)]);

it.each([
  ['side: red', 'side: rde', 'mission/unknown-side', 'rde'],
  ['destroy(battery)', 'destroy(batery)', 'mission/unknown-object', 'batery'],
  ['heading: 180', 'heading: south', 'schema/wrong-type', 'south'],
  ['ingress.lat', 'ingress.lon', 'schema/out-of-range', placeholder('ingress.lon')],
  ['ingress.lat', 'target_area.name', 'schema/wrong-type', placeholder('target_area.name')],
  ['ingress.lat', 'ingress.latitude', 'template/no-fill', 'ingress.latitude'],
  ['alt: 2000', `alt: 2000 # ${placeholder('opfor.count')}`, 'template/no-fill', 'opfor.count'],
  [placeholder('ingress.lat'), placeholder(' ingress.lat '), 'template/no-fill', ' ingress.lat '],
  [placeholder('target_area.y'), placeholder('target_area.y '), 'template/no-fill', 'target_area.y '],
  ['map: coast', `map: coast${placeholder('...')}`, 'template/no-fill', '...'],
  ['from: frontline', 'from: raster', 'schema/unknown-value', 'raster'],
  ['ai: "sam 12000"', 'ai: [sam', 'yaml/syntax', '['],
])('%j as %j gives %s alone, in the template', (from, to, code, spelling) => {
  const text = SEAD.replace(from, () => to);
  expect(found(template.parse(text), text)).toEqual([[code, spelling]]);
});

it('lets a comment speak of placeholders in general', () => {
  expect(template.parse(`${SEAD}# ${placeholder('...')} is filled by the game.\n`).diagnostics).toEqual([]);
});

it('mends the template, not the sortie', () => {
  const document = template.parse(SEAD.replace('destroy(battery)', 'destroy(batery)'));
  expect(document.apply(document.diagnostics[0].fix.edits).text).toBe(SEAD);
});

it('edits around placeholders between brackets', () => {
  const edited = template.parse(SEAD).edit(({ objects }) => objects[1].pos.splice(1, 1, 0));
  expect(edited.text).toBe(SEAD.replace(placeholder('target_area.y'), '0'));
});

it('gives the names that no placeholder hides', () => {
  const document = template.parse(
    SEAD.replace('mission_failure', () => `spawn(demo:truck,red,${placeholder('ingress.x')},0,0)`),
  );
  const entities = template.symbols(document).filter(({ kind }) => kind === 'entity');
  expect(entities.map(({ range }) => document.text.slice(range.start, range.end))).toEqual([
    'demo:hawk',
    'demo:sam',
    'demo:truck',
  ]);
});

it('is filled from the real theater when its pack is checked', async () => {
  expect((await packIn(SAMPLE)).diagnostics).toEqual([]);
  const text = sample('templates/strike.yaml').replace('hour: 10', () => `hour: 2${placeholder('opfor.count')}`);
  expect(template.parse(text).diagnostics).toEqual([]);
  expect((await packIn(SAMPLE, { 'templates/strike.yaml': text })).diagnostics).toMatchObject([
    {
      code: 'schema/out-of-range',
      file: 'templates/strike.yaml',
      line: 12,
      message: expect.stringContaining('but is 29'),
    },
  ]);
});

it('adds a header only where the game will find it', () => {
  const headed = (text) => template.parse(text).update({ name: 'Raid', template: { role: 'cap' } }).text;
  expect(headed('name: Raid\n')).toBe('name: Raid\ntemplate:\n  role: cap\n');
  for (const text of ['{ name: Raid }', '  name: Raid\n', '"name": Raid\n'])
    expect(() => headed(text)).toThrow('the game cannot find a header');
});

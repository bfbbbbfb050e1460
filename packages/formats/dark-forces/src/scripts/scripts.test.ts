import { memoryTree } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { inf, loadProject, o } from '../index';
import { LEV, O, replaced } from '../samples.fixture';

const file = (...items) => `INF 1.0\nITEMS ${items.length}\n${items.join('\n')}\n`.replaceAll('; ', '\n');
const sector = (lines, name = 'lift') => `item: sector name: ${name}; seq; ${lines}; seqend`;
const wall = (lines) => `item: line name: dock num: 1; seq; ${lines}; seqend`;
const lift = (lines) => sector(`class: elevator move_floor; stop: 0 hold; stop: 8 2; ${lines}`);

/** Each diagnostic as its code, the text that it is on, and what its fix would put there. */
function found({ diagnostics }, text) {
  return diagnostics.map(({ severity, code, start, end, fix }) => {
    const better = fix ? ` > ${fix.edits[0].text}` : '';
    return `${severity === 'warning' ? '' : `${severity} `}${code.split('/')[1]} ${text.slice(start, end)}${better}`;
  });
}

describe('one mistake in an INF gives one diagnostic', () => {
  it.each([
    [sector('class: elevater move_floor; stop: 0'), 'unknown-class elevater > elevator'],
    [sector('class: elevator move_flor; stop: 0'), 'unknown-class move_flor > move_floor'],
    [sector('class: teleporter shute'), 'unknown-class shute > chute'],
    [sector('class: elevator'), 'bad-argument class:'],
    [sector('class:elevator door'), 'unknown-setting class:elevator > class: elevator'],
    [sector('class elevator door; speed: 4'), 'info bad-line class elevator door > class:'],
    [wall('class: trigger togle'), 'unknown-class togle > toggle'],
    [wall('class: elevator move_floor'), 'misread-setting elevator'],
    [wall('class: trigger; message: done'), 'unknown-message done'],
    [wall('class: trigger; message: 0 lift next_stop; message: 0 gate next_stop'), 'unknown-message 0'],
    [wall('class: trigger; text: hello'), 'bad-argument hello'],
    [sector('class: trigger; sound: beep.voc; sound: 0'), 'unknown-setting sound:'],
    [lift('client: gate'), 'unknown-setting client:'],
    [lift('client: gate; message: 1 gate'), 'info unknown-setting client:'],
    [lift('spede: 4'), 'unknown-setting spede > speed'],
    [lift('speed:4'), 'unknown-setting speed:4 > speed: 4'],
    [lift('speed 4'), 'bad-line speed 4 > speed:'],
    [lift('speed: 1,5'), 'bad-argument 1,5'],
    [lift('center: 4'), 'bad-argument center:'],
    [lift('key: yelow'), 'bad-argument yelow > yellow'],
    [lift('stop: 4 hodl'), 'bad-argument hodl > hold'],
    [lift('sound: 4 a.voc'), 'bad-argument 4'],
    [lift('addon: 3'), 'bad-argument 3'],
    [lift('master: on'), 'misread-setting on'],
    [lift('entity_mask: 8'), 'misread-setting 8'],
    [lift('message: 1 gate nextstop'), 'unknown-message nextstop > next_stop'],
    [lift('message: 1 gate set_bits 1'), 'bad-argument message:'],
    [lift('message: 2 gate; page: 2 a.voc; stop: 9'), 'unknown-stop 2'],
    [lift('start: 2'), 'unknown-stop 2'],
    [lift('stop: 9 terminate; message: 2 gate; page: 2 a.voc'), 'unreached-line 2'],
    [lift('slave: classroom'), 'lost-script classroom'],
    [lift('# class: trigger'), 'lost-script class:'],
    [sector('class: elevator morph_spin1; stop: @90'), 'misread-setting @90 > 90'],
    [sector('speed: 4; class: elevator door'), 'lost-script speed:'],
    ['item: sector name: lift; class: elevator door; speed: 4; seqend', 'misplaced-line class: elevator door'],
    ['item: sector name: lift; 7 seq; class: elevator door; seqend', 'info bad-line 7 seq > SEQ'],
    ['item: line name: lift; seq; class: trigger; seqend', 'bad-argument line'],
    ['item: sectr name: lift; seq; class: trigger; seqend', 'unknown-class sectr > sector'],
  ])('%s', (item, expected) => {
    const text = file(item);
    expect(found(inf.parse(text), text)).toEqual([expected]);
  });

  it.each([
    sector('class: elevator door; message: 1 gate wakeup; stop: 4 hold; page: 2 a.voc'),
    sector('class: elevator door_mid; addon: 0; stop: 3; message: 2 gate; addon: 1; speed: 0'),
    sector('class: elevator scroll_floor; start: 0; speed: 4, /* fast */'),
    lift('event_mask: *; entity_mask: *; message: 0 system lights; scriptcall: 1 open 2'),
    'item: level; seq; amb_sound: wind.voc 20 20; seqend',
  ])('and %s gives none', (item) => expect(inf.parse(file(item)).diagnostics).toEqual([]));
});

describe('a message', () => {
  it.each([
    ['message: 0 gate next_stop; message: 1 gate prev_stop', []],
    ['message: 0 dock next_stop; message: 1 dock prev_stop', ['no-receiver dock']],
    ['message: 0 lift goto_stop 1', []],
    ['message: 0 lift goto_stop 2', ['info unknown-stop 2']],
    ['stop: +5', ['unknown-sector +5']],
  ])('%s', async (lines, expected) => {
    const text = file(lift(lines), sector('class: elevator door', 'gate'));
    expect(found(await loadProject(memoryTree({ 'A.LEV': LEV, 'A.INF': text })), text)).toEqual(expected);
  });
});

it('a repeated name is reported once, and only while a script uses it', async () => {
  const level = LEV.replace(/NAME +(dock|gate|complete)\b/g, 'NAME twin');
  const project = await loadProject(memoryTree({ 'A.LEV': level, 'A.INF': file(lift('speed: 4')) }));
  expect(project.diagnostics).toEqual([]);
  expect(found(project.with('A.INF', file(lift('slave: TWIN'))), level)).toEqual(['duplicate-name twin']);
});

describe('resolve', () => {
  const resolved = (...items) => inf.resolve(inf.parse(file(...items)));

  it('gives elevators with their stops', () => {
    const lines = [
      'class: elevator move_floor; speed: 4; key: red; master: on; start: 1; slave: gate; sound: 1 0; sound: 3 a.voc',
      'stop: @2; stop: dock hold; stop: 9 soon; message: 1 gate(2) set_bits 3 2; message: 4 system lights',
      'message: 3 gate done; adjoin: 2 gate 0 dock 1; texture: 2 c dock; page: 0 b.voc',
    ];
    const nothing = { messages: [], adjoins: [], textures: [], scriptCalls: [] };
    expect(resolved(sector(lines.join('; '))).elevators).toEqual([
      {
        sector: 'lift',
        type: 'MOVE_FLOOR',
        isOn: false,
        speed: 4,
        key: 'RED',
        start: 1,
        slaves: [{ sector: 'gate', angle: 0 }],
        sounds: { start: false, end: 'a.voc' },
        stops: [
          {
            ...nothing,
            position: { kind: 'relative', value: 2 },
            wait: 4,
            page: 'b.voc',
            messages: [{ type: 'LIGHTS' }],
          },
          {
            ...nothing,
            position: { kind: 'sector', sector: 'dock' },
            wait: 'HOLD',
            messages: [{ type: 'SET_BITS', word: 3, bits: 2, target: { sector: 'gate', wall: 2 } }],
          },
          {
            ...nothing,
            position: { kind: 'absolute', value: 9 },
            wait: 'HOLD',
            adjoins: [
              [
                { sector: 'gate', wall: 0 },
                { sector: 'dock', wall: 1 },
              ],
            ],
            textures: [{ side: 'ceiling', sector: 'dock' }],
          },
        ],
      },
    ]);
  });

  it('gives triggers and teleporters, with a class that lacks its colon', () => {
    const { triggers, teleporters } = resolved(
      wall('class elevator switch1; client: lift 4; message: next_stop; message: wakeup; text: 9; entity_mask: *'),
      sector('class: teleporter basic; target: dock; move: 1 -2 3 90'),
    );
    expect(triggers).toEqual([
      {
        sector: 'dock',
        wall: 1,
        type: 'SWITCH1',
        isOn: true,
        clients: [{ sector: 'lift', eventMask: 4 }],
        message: { type: 'M_TRIGGER' },
        text: 9,
        entityMask: 4294967295,
      },
    ]);
    expect(teleporters).toEqual([
      { sector: 'lift', type: 'BASIC', target: 'dock', move: { position: [1, -2, 3], yaw: 90 } },
    ]);
  });

  it.each([
    ['both halves of a door', [sector('class: elevator door_mid; speed: 1; addon: 0; speed: 2')], ['lift 2', 'lift 1']],
    ['nothing after an unknown type', [sector('class: elevator lift; speed: 1; class: elevator door')], []],
    ['a class directly after one', [sector('class: elevator lift; class: elevator door; speed: 1')], ['lift 1']],
    ['nothing after a line before the class', [sector('rem door; class: elevator door')], []],
    [
      'the next item to one without SEQEND',
      ['item: sector name: gate; seq; class: elevator door; speed: 1', sector('class: elevator door; speed: 2')],
      ['gate 1', 'gate 2'],
    ],
    ['nothing past the count', [`${lift('speed: 1')}; ${lift('speed: 2')}`], ['lift 1']],
    ['nothing for the item after a bare one', ['item: sector name: gate', lift('speed: 1')], []],
  ])('gives %s', (_, items, expected) => {
    expect(resolved(...items).elevators.map((one) => `${one.sector} ${one.speed}`)).toEqual(expected);
  });

  it("gives an object's logics and difficulties", () => {
    const { objects } = o.resolve(o.parse(O));
    expect(objects.map(({ logics }) => logics)).toEqual([
      [{ kind: 'player' }],
      [{ kind: 'enemy', name: 'STORM1' }],
      [],
      [{ kind: 'item', name: 'RED' }],
      [{ kind: 'update', flags: 16, yawRate: 30 }],
      [{ kind: 'generator', enemy: 'STORM1', isOn: true, delay: 20, interval: 15, total: 4, maxAlive: 2 }],
      [{ kind: 'key', isPaused: true, motions: [{ file: 'CRANE.VUE', id: 'arm' }] }],
      [{ kind: 'item', name: 'BATTERY' }],
    ]);
    expect([objects[0].isEye, objects[4].radius, objects[5].difficulties, objects[7].difficulties]).toEqual([
      true,
      0,
      ['hard'],
      ['easy', 'medium'],
    ]);
  });
});

it('lines that only the game reads stay out of the value, and still name their sectors', () => {
  const text = file('item: sector name: lift; 7 seq; class: elevator door; slave: gate; seqend');
  const document = inf.parse(text);
  expect(document.value.items).toEqual([{ kind: 'SECTOR', name: 'lift' }]);
  expect(inf.symbols(document).map(({ range }) => text.slice(range.start, range.end))).toEqual(['lift', 'gate']);
});

describe('one mistake in an O gives one diagnostic', () => {
  it.each([
    ['TYPE: STORM1', 'TYPE: STROM1', 'unknown-logic STROM1 > STORM1'],
    ['ITEM RED', 'ITEM REDD', 'unknown-logic REDD > RED'],
    ['GENERATOR STORM1', 'GENERATOR STORM', 'unknown-logic STORM > STORM1'],
    ['GENERATOR STORM1', 'GENERATER STORM1', 'unknown-logic GENERATER > GENERATOR'],
    ['LOGIC: UPDATE', 'LOGIC:UPDATE', 'unknown-setting LOGIC:UPDATE > LOGIC: UPDATE'],
    ['D_YAW: 30', 'DYAW: 30', 'unknown-setting DYAW > D_YAW'],
    ['D_YAW: 30', 'DELAY: 30', 'unknown-setting DELAY:'],
    ['DELAY: 20', 'DELAY: 0.5', 'bad-argument 0.5'],
    ['PAUSE: TRUE', 'PAUSE: FALSE', 'misread-setting FALSE'],
    ['DIFF: 3', 'DIFF: 4', 'never-appears 4'],
    ['DIFF: 1', 'DIFF: 2', 'player-count 2 > 1'],
  ])('%j as %j', (part, replacement, expected) => {
    const text = replaced(O, part, replacement);
    expect(found(o.parse(text), text)).toEqual([expected]);
  });

  it('a note above SEQ, which costs the object its logic', () => {
    const document = o.parse(replaced(O, /SEQ\s+TYPE/, 'guard\r\n$&'));
    expect([document.diagnostics.length, o.resolve(document).objects[1].logics]).toEqual([1, []]);
  });

  it('an eye at some difficulties only', () => {
    const text = replaced(replaced(O, 'EYE: TRUE', ''), 'LOGIC: BATTERY', 'EYE: TRUE');
    expect(o.parse(text).diagnostics.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^On hard difficulty, no object/),
    ]);
  });

  it('but a player for each difficulty gives none', () => {
    const text = replaced(replaced(O, 'DIFF: 1', 'DIFF: 3'), 'LOGIC: BATTERY', 'LOGIC: PLAYER\nEYE: TRUE');
    expect(o.parse(text).diagnostics).toEqual([]);
  });
});

it('a missing ITEMS line is an error only if there are items to lose', () => {
  const problemsIn = (text) => inf.parse(text).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
  expect(problemsIn('INF 1.0\nITEM: LEVEL\nSEQ\nSEQEND\n')).toEqual(['error level/missing-line']);
  expect(problemsIn('INF 1.0\n')).toEqual(['warning level/missing-line']);
});

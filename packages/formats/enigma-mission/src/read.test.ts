import { candidate } from '@fl/core/format';
import { describe, expect, it } from 'vitest';
import { enigmaMission, missionIndex, parse, resolve } from './index';
import { convoy, convoyWith, fixed, problems, sample, tabbed } from './samples.fixture';

const groupOf = (lines) => parse(tabbed(lines)).value.taskGroups[0];
const ordersOf = (lines) => groupOf(`T|2|Convoy|0|0|0|0|0\n${lines}`).orders;

describe("the numbers in the format description's samples", () => {
  it('a player corvette with four messages', () => {
    const document = parse(
      tabbed(
        'T|1|Corvette|0|0|4|1|0\nTM|0|0|a\nTM|0|1|b\nTM|0|2|c\nTM|0|3|d\nTS|0|3|0|1|0.0.40.240.0.1000.800.600.1500.1000.2000.0|100|0|100|0|0|0|0\n',
      ),
    );
    const [group] = document.value.taskGroups;
    expect(group).toMatchObject({ id: 1, side: 'friend', faction: 'generic', orders: [] });
    expect(group.messages.map(({ type }) => type)).toEqual(['information', 'warning', 'failure', 'success']);
    expect(group.ships).toEqual([
      {
        vehicle: 'boat',
        type: 'corvette',
        class: 'typeVII',
        variant: 'B',
        ammo: {
          torpedoes: 0,
          ironBombs: 0,
          depthCharges: 40,
          hedgehogs: 240,
          mines: 0,
          deckGun3in: 1000,
          deckGun4in: 800,
          deckGun5in: 600,
          aaGun20mm: 1500,
          aaGun40mm: 1000,
          aaGun50cal: 2000,
          deckGun15in: 0,
        },
        health: 100,
        speed: 0,
        fuel: 100,
        altitude: 0,
        depth: 0,
        battery: 0,
        air: 0,
      },
    ]);
    expect(new Set(document.diagnostics.map(({ code }) => code))).toEqual(new Set(['enigma/missing-section']));
  });

  it('a zigzag, with a space before the last field', () => {
    const leg = (heading) => ({
      order: 'location',
      timer: 0,
      destinationType: 'location',
      destination: { heading, distance: 2000 },
      trigger: 0,
    });
    expect(ordersOf('TO|8|0|1|225.2000 0\nTO|8|0|1|315.2000 0\nTO|8|0|1|225.2000 0')).toEqual([
      leg(225),
      leg(315),
      leg(225),
    ]);
  });

  it('destroy group 11 within 300 s, then group 12 within 600 s', () => {
    expect(ordersOf('TO|1|300|0|11|0\nTO|1|600|0|12|0')).toEqual([
      { order: 'destroy', timer: 300, destinationType: 'taskGroup', destination: 11, trigger: 0 },
      { order: 'destroy', timer: 600, destinationType: 'taskGroup', destination: 12, trigger: 0 },
    ]);
  });

  it('hold for ten minutes, then go 50 km north and trigger objective 1', () => {
    expect(ordersOf('TO|9|600|1|0.0|0\nTO|8|10000|1|0.50000 1')).toEqual([
      { order: 'hold', timer: 600, destinationType: 'location', destination: { heading: 0, distance: 0 }, trigger: 0 },
      {
        order: 'location',
        timer: 10000,
        destinationType: 'location',
        destination: { heading: 0, distance: 50000 },
        trigger: 1,
      },
    ]);
  });

  it('the action of that objective', () => {
    expect(parse(tabbed('O|1|x|8|0|0|1|0\nOA|1|1|1|10000|2|0.0')).value.objectives[0].actions).toEqual([
      {
        type: 'objective',
        objective: 1,
        order: 'destroy',
        timer: 10000,
        taskGroup: 2,
        waypoint: { heading: 0, distance: 0 },
      },
    ]);
  });
});

describe('reading', () => {
  it('tells the two T headers apart by width, not counting padding', () => {
    expect(groupOf('T|2|a|0|0|0|1|1|90.500||')).toMatchObject({
      destinationType: 'location',
      destination: { heading: 90, distance: 500 },
    });
    expect(groupOf('T|2||0|0|0|1|0|3')).toMatchObject({
      description: '',
      destinationType: 'taskGroup',
      destination: 3,
    });
    expect(groupOf('T|2|a|0|0|0|1|0|')).not.toHaveProperty('destinationType');
  });

  it('attaches a row to the latest header of its family, past other families', () => {
    expect(groupOf('T|1|a|0|0|0|0|0\nO|1|b|0|0|0|0|0\nTM|0|0|late').messages).toHaveLength(1);
  });

  it('keeps what has no name, or does not fit its column', () => {
    expect(ordersOf('TO|12|soon|0|225.2000|0\nTO|8|0|5|1.10|0')).toEqual([
      { order: 12, timer: 'soon', destinationType: 'taskGroup', destination: '225.2000', trigger: 0 },
      { order: 'location', timer: 0, destinationType: 5, destination: '1.10', trigger: 0 },
    ]);
    expect(resolve(convoyWith('0615|3', '0615|9')).mission).not.toHaveProperty('weather');
  });

  it('gives text at the end of a line the rest of it', () => {
    expect(parse(tabbed('D|a|b ||\nD\nD c\n\x1a')).value.description).toEqual(['a\tb ', '', 'c']);
  });

  it('does not guess which field a short line lacks', () => {
    const document = convoyWith('Convoy 14|0|0|1|3|4', 'Convoy 1|0|1|3|4');
    expect(problems(document)).toEqual(['error enigma/wrong-width']);
    expect(document.value.taskGroups.map(({ id, ships }) => [id, ships.length])).toEqual([
      [1, 1],
      [3, 1],
      [5, 1],
    ]);
  });

  it('locates each part of a dotted cell', () => {
    expect(convoy.node(['taskGroups', 1, 'orders', 3, 'destination', 'distance']).text).toBe('12000');
    expect(convoy.node(['taskGroups', 0, 'ships', 0, 'ammo', 'hedgehogs']).text).toBe('96');
    expect(convoy.node(['lineup', 2, 'direction']).text).toBe('NNE');
    expect(convoy.node(['description', 2]).text).toBe('Yours is the only escort. Stay close.');
    expect(convoy.node(['mission', 'nothing'])).toBeUndefined();
  });

  it('counts', () => {
    expect(enigmaMission.counts(convoy)).toEqual({ taskGroups: 4, ships: 6, orders: 8, objectives: 2, messages: 10 });
  });

  it('lists ids as symbols of their own file', () => {
    const document = parse(convoy.text, { path: 'a.ems' });
    const symbols = enigmaMission.symbols(document).filter(({ kind, name }) => kind === 'task-group' && name === '2');
    expect(symbols.map(({ role, scope, range }) => [role, scope, document.position(range.start).line])).toEqual([
      ['definition', 'a.ems', 8],
      ...[21, 28, 41, 42].map((line) => ['reference', 'a.ems', line]),
    ]);
  });
});

describe('the index', () => {
  it('counts its sets, and fixes a wrong count', () => {
    const { text } = missionIndex.parse(sample('index.pkg'));
    const wrong = missionIndex.parse(text.replace('\t1\t2', '\t1\t3'));
    expect(missionIndex.counts(wrong)).toEqual({ packages: 1, patrolSets: 1, campaignSets: 2 });
    expect(problems(wrong)).toEqual(['error enigma/wrong-count']);
    expect(fixed(wrong).text).toBe(text);
  });

  it("leaves other programs' .pkg files alone", () => {
    expect(missionIndex.detect(candidate('setup.pkg', new TextEncoder().encode('xar!')))).toBe(0);
    expect(missionIndex.detect(candidate('copy.pkg', sample('index.pkg')))).toBeGreaterThan(0);
  });
});

import { describe, expect, it } from 'vitest';
import { braceFile, shipSection, techTree, weapon } from '../index';

const edited = (format, text, recipe) => format.parse(text).edit(recipe).text;

describe('reading', () => {
  it('types known keys whatever their quotes and case, and keeps the last of a repeat', () => {
    const text = 'Weapon { Cost "40" name 12 hidden 1 requires A range 1 range 2 muzzle_speed 4.0 Odd "7" odd 8 }';
    expect(weapon.parse(text).value).toEqual({
      weapon: { cost: 40, name: '12', hidden: 1, requires: ['A'], range: 2, muzzle_speed: '4.0', Odd: ['7', 8] },
    });
  });

  it('ends a word at a brace, quote or comment, and lists lone strings', () => {
    expect(braceFile.parse('a{b c//d\ne"f // g""Sol"}').value).toEqual({ a: { b: 'c', e: 'f // g', $items: ['Sol'] } });
  });

  it('lists lone strings under $items, however a key of that name is spelt', () => {
    expect(braceFile.parse('$ITEMS a "b"').value).toEqual({ $items: ['a', 'b'] });
  });

  it('shows every occurrence in the syntax', () => {
    const { children } = shipSection.parse('shipsection { mass 1 crew 2 MASS 3 }').node(['shipsection']);
    expect(children.map(({ name, text }) => `${name}=${text}`)).toEqual(['mass=1', 'crew=2', 'mass=3']);
  });

  it('finds the block that lacks its brace by the indentation', () => {
    const text = 'a\n{\n\tb\n\t{\n\t\tc\n\t\t{\n\t\t\tx 1\n\t}\n\tb\n\t{\n\t}\n}\n';
    expect(braceFile.parse(text).diagnostics).toMatchObject([
      {
        line: 1,
        hint: 'Add a } before line 8. The indentation suggests that "c" on line 5 should end there.',
        related: [{ line: 8 }],
      },
    ]);
  });

  it('finds the brace that is one too many by the indentation', () => {
    const text = 'a\n{\n\tb\n\t{\n\t\tx 1\n\t\t}\n\t}\n\ty 2\n}\nz 3\n';
    const { diagnostics, value } = braceFile.parse(text);
    expect(diagnostics).toMatchObject([{ code: 'sots/surplus-brace', line: 9, related: [{ line: 6 }] }]);
    expect(value.z).toBe(3);
  });

  it('stops at the nesting limit', () => {
    expect(braceFile.parse('a {'.repeat(100_000)).diagnostics).toMatchObject([{ code: 'limit/exceeded' }]);
  });
});

describe('editing', () => {
  it('keeps the spelling of numbers, keys and quotes', () => {
    const text = 'weapon\r\n{\r\n\tCost "40"\n\trecharge_time 1.00 // slow\r\n\ttrackspeed_mod .5\r\n}';
    expect(
      edited(weapon, text, ({ weapon }) => Object.assign(weapon, { cost: 44, recharge_time: 2, trackspeed_mod: 0.75 })),
    ).toBe('weapon\r\n{\r\n\tCost "44"\n\trecharge_time 2.00 // slow\r\n\ttrackspeed_mod .75\r\n}');
  });

  it('sets the last of a repeated key, and deletes them all', () => {
    const text = 'shipsection {\n mass 1\n crew 2\n mass 3\n}\n';
    expect(edited(shipSection, text, (file) => Object.assign(file.shipsection, { mass: 4 }))).toBe(
      'shipsection {\n mass 1\n crew 2\n mass 4\n}\n',
    );
    expect(edited(shipSection, text, (file) => delete file.shipsection.mass)).toBe('shipsection {\n crew 2\n}\n');
  });

  it('adds a key in its usual place, aligned with its neighbours', () => {
    const text = 'weapon\n{\n\tname\t\t\tA\n\tturretsize\t\tsmall\n\n\trange\t\t\t5\n}\n';
    expect(edited(weapon, text, (file) => Object.assign(file.weapon, { cost: 7 }))).toBe(
      'weapon\n{\n\tname\t\t\tA\n\tturretsize\t\tsmall\n\tcost\t\t\t7\n\n\trange\t\t\t5\n}\n',
    );
  });

  it('writes a new block like the one before it', () => {
    const text = 'tech {\n  name "A"\n  OPTION_COST  1.5\n}\n';
    expect(edited(techTree, text, ({ tech }) => tech.push({ name: 'B', option_cost: 2 }))).toBe(
      `${text}\ntech {\n  name "B"\n  OPTION_COST  2\n}\n`,
    );
  });

  it('takes comments along with their entries', () => {
    const text = '// Head\n\n// one\ntech { name A } // a\n// two\ntech { name B }\n// three\ntech { name C }\n';
    const recipe = ({ tech }) => {
      tech.shift();
      tech.reverse()[0].name = 'D';
    };
    expect(edited(techTree, text, recipe)).toBe('// Head\n\n// three\ntech { name D }\n// two\ntech { name B }\n');
  });

  it('takes the comment of a shared line along once all its entries go', () => {
    const drop = (file) => delete file.a;
    expect(edited(braceFile, 'x 0\na 1 a 2 // both\nb 3\n', drop)).toBe('x 0\n\nb 3\n');
    expect(edited(braceFile, 'x 0 a 1 a 2 // all\nb 3\n', drop)).toBe('x 0 // all\nb 3\n');
  });

  it('edits within a line that entries share', () => {
    const recipe = ({ a }) => {
      delete a.x;
      a.y = [2, 3];
      a.z = { w: 'two words' };
    };
    expect(edited(braceFile, 'a { x 1 y 2 }', recipe)).toBe('a { y 2 y 3 z { w\t"two words" } }');
  });

  it('moves an entry to or from a shared line with its comments and its own line endings', () => {
    const toEnd = ({ a }) => a.push(a.shift());
    const toFront = ({ a }) => a.unshift(a.pop());
    expect(edited(braceFile, 'x 0 a 1 // one\na 2\na 3\n', toEnd)).toBe('x 0\na 2\na 3\na 1 // one\n');
    expect(edited(braceFile, 'x 0 a 1 a 2\n// three\na 3\n', toFront)).toBe('x 0 \n// three\na 3\na 1 a 2\n');
    expect(edited(braceFile, 'a 1 a 2\r\na {\n b 1\r\n}\r\n', toFront)).toBe('a {\n b 1\r\n} a 1 a 2\r\n');
  });

  it('keeps the comment after the name of a block that becomes a value', () => {
    expect(edited(braceFile, 'x 0\na // why\n{\n}\n', (file) => (file.a = 1))).toBe('x 0\n// why\na 1\n');
  });

  it('takes a no-break space for part of a word', () => {
    expect(edited(braceFile, 'a 1 b 2', (file) => (file.a = [1, 'x\u00a0']))).toBe('a 1 a x\u00a0 b 2');
    expect(edited(braceFile, 'a "x"\u00a0b 2', (file) => (file.a = 1))).toBe('a 1 \u00a0b 2');
  });

  it('puts a new item where the last of a shared line was', () => {
    expect(edited(weapon, 'weapon { cost 1 requires A\n}', ({ weapon }) => weapon.requires.splice(0, 1, 'B'))).toBe(
      'weapon { cost 1 requires B\n}',
    );
  });

  it('knows which block is which, also when one is left with an empty list', () => {
    const recipe = ({ tech }) => tech.unshift({ name: 'A', requires: tech[0].requires.splice(0) });
    expect(edited(techTree, 'tech { name A requires B } // old\n', recipe)).toMatch(/\ntech { name A } \/\/ old\n$/);
  });

  it('parts a new entry from a word that touched the next', () => {
    expect(edited(braceFile, 'a 1"Sol"', (file) => file.$items.unshift({}))).toBe('a 1 $items { } "Sol"');
  });

  it('leaves both brace problems as they were', () => {
    expect(
      edited(shipSection, 'shipsection\n{\n\tmass 1\n', (file) => Object.assign(file.shipsection, { crew: 2 })),
    ).toBe('shipsection\n{\n\tmass 1\n\tcrew 2\n');
    expect(
      edited(techTree, 'tech { name A }\n}\ntech { name B }\n', ({ tech }) => Object.assign(tech[1], { name: 'C' })),
    ).toBe('tech { name A }\n}\ntech { name C }\n');
  });

  it('edits the parts of an allows string in place', () => {
    const text = 'tech { name A allows "B\t\tRP:100  Human:50 \tLiir:9\t" }';
    const recipe = ({ tech }) => {
      Object.assign(tech[0].allows[0], { rp: 2500, zuul: 0 });
      delete tech[0].allows[0].liir;
    };
    expect(edited(techTree, text, recipe)).toBe('tech { name A allows "B\t\tRP:2500  Human:50 \tZuul:0\t" }');
  });

  it.each([
    ['a quote', { name: 'a"b' }, /weapon\.name: .*quote/],
    ['a line break', { name: 'a\nb' }, /line break/],
    ['a character outside Windows-1252', { name: '→' }, /U\+2192/],
    ['a key with a space', { 'a b': 1 }, /one word/],
    ['an infinity', { cost: Number.POSITIVE_INFINITY }, /finite/],
  ])('refuses %s', (_, keys, message) => {
    expect(() => edited(weapon, 'weapon { name a }', (file) => Object.assign(file.weapon, keys))).toThrow(message);
  });

  it('writes a fresh file in the usual style', () => {
    expect(
      weapon.stringify({
        weapon: { name: '@A', weaponclass: 'b c', turretclass: '', turretsize: 's', beam: { dam: 1 } },
      }),
    ).toBe(
      'weapon\r\n{\r\n\tname\t\t@A\r\n\tweaponclass\t"b c"\r\n\tturretclass\t""\r\n\tturretsize\ts\r\n\r\n\tbeam\r\n\t{\r\n\t\tdam\t1\r\n\t}\r\n}\r\n',
    );
  });
});

describe('odd neighbours', () => {
  it('keeps the name of an unknown key whose first spelling goes or moves', () => {
    const text = 'Odd 1\nodd 2 // two\nODD 3\n';
    expect(edited(braceFile, text, (file) => file.Odd.shift())).toBe('Odd 2 // two\nODD 3\n');
    expect(edited(braceFile, text, (file) => file.Odd.unshift(file.Odd.pop()))).toBe('Odd 3\nOdd 1\nodd 2 // two\n');
  });

  it('refuses to remove a block that holds text which could not be parsed', () => {
    expect(() => edited(braceFile, 'a { b 1 { c 2 } }', (file) => delete file.a)).toThrow('could not be parsed');
  });

  it('refuses to move a lone word to where it would pair with the next', () => {
    expect(() => edited(braceFile, '"Sol" Vega', (file) => file.$items.reverse())).toThrow(
      'is missing its } or its value',
    );
  });

  it('does not hang a new key on an item that goes', () => {
    const text = edited(braceFile, '"Sol" Vega', (file) => Object.assign(file, { size: 3 }).$items.shift());
    expect(braceFile.parse(text).value).toEqual({ size: 3, $items: ['Vega'] });
  });
});

describe('text that would change how the file is decoded', () => {
  it('is written again so that it reads back', () => {
    expect(braceFile.parse(braceFile.stringify({ ÿþ: 1 })).value).toEqual({ ÿþ: 1 });
  });

  it('is refused in a fresh file, with the cause', () => {
    expect(() => braceFile.stringify({ a: '\0\0\0' })).toThrow('binary data');
  });

  it('is refused in an edit, with the cause', () => {
    expect(() => edited(braceFile, 'a 1\nÿþ 2\n', (file) => delete file.a)).toThrow('another encoding');
    expect(() => edited(braceFile, 'a b', (file) => (file.a = '\0\0\0'))).toThrow('binary data');
  });
});

describe('headings and renamed keys', () => {
  it('keeps a heading while one of its entries stays', () => {
    const text = 'weapon\n{\n\t// Research\n\trequires A\n\trequires B\n\tcost 1\n}\n';
    expect(edited(weapon, text, ({ weapon }) => weapon.requires.shift())).toBe(text.replace('\trequires A\n', ''));
    expect(edited(weapon, text, ({ weapon }) => delete weapon.requires)).toBe(text.replace(/\trequires .\n/g, ''));
  });

  it('puts no new key between a comment and its block', () => {
    expect(edited(braceFile, '// Hull.\nhull { }\n', (file) => (file.rev = 1))).toBe('rev\t1\n\n// Hull.\nhull { }\n');
  });

  it('keeps the comments of a renamed key', () => {
    const text = 'z 0\n// Why.\nold // one\n{\n\tx 1.50 // two\n}\ny 2\n';
    const rename = (file) => Object.assign(file, { new: file.old, old: undefined });
    expect(edited(braceFile, text, rename)).toBe(text.replace('old', 'new'));
  });

  it('quotes a value that its new key would read as a number', () => {
    const rename = ({ weapon }) => Object.assign(weapon, { title: weapon.name, name: undefined });
    expect(edited(weapon, 'weapon {\n\tname 12 // one\n}', rename)).toBe('weapon {\n\ttitle "12" // one\n}');
  });
});

// Random Lua, written from the reference manual and not from our grammar. Few names, so that scopes collide.

const NAMES = ['a', 'b', 'c', 'a', 'b', 'c', 'self', 'ending', '_x1', 'global', '_ENV'];
const NUMBERS = ['0', '12', '3.', '.5', '1e3', '2.5E-2', '0xF', '0Xa.8p+1', '0x.1', '0x1e', '007'];
const STRINGS = [
  '""',
  "'a\"b'",
  '"\\a\\b\\f\\n\\r\\t\\v\\\\\\"\\\'"',
  '"\\x41\\255\\0019"',
  '"\\u{7FFFFFFF}é"',
  '"a\\z  \n b"',
  '"a\\\r\nb"',
  '[[a\n]b]]',
  '[==[]]]=]]==]',
];
const BINARY = '+ - * / // % ^ .. == ~= < <= > >= << >> & | ~ and or'.split(' ');
const GAPS = [
  ' ',
  ' ',
  ' ',
  ' ',
  ' ',
  ' ',
  '\n',
  '\t',
  '\r\n',
  '\r',
  '\f',
  ' --[[ end ]] ',
  ' -- if\n',
  ' --[=[\n]=] ',
];
const TOKENS = [
  ...'and break do else elseif end false for function global goto if in local nil not or repeat return'.split(' '),
  ...'then true until while ( ) [ ] { } ; : :: , . .. ... = < > # ~ * - a b 1 "s" const close'.split(' '),
];
const CHARACTERS = [...'\\"\'[]=-.<>~:/#0189aexpuz_{}()+ \n\r\0!@é\u00a0'];

/** Gives makers of programs. `random` gives numbers from 0 up to 1. */
export function programMaker(random) {
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const maybe = (make, chance = 0.5) => (random() < chance ? make() : []);
  const several = (make, most) => Array.from({ length: below(most + 1) }, make);
  const list = (make) => [make(), several(() => [',', make()], 2)];
  const name = () => pick(NAMES);
  const label = () => pick(['x', 'y']);
  const attribute = () => maybe(() => ['<', pick(['const', 'const', 'close']), '>'], 0.2);

  const field = (depth) =>
    pick([() => [], () => [name(), '='], () => ['[', expression(depth), ']', '=']])().concat([expression(depth)]);
  const table = (depth) => ['{', several(() => [field(depth), pick([',', ';'])], 2), maybe(() => field(depth)), '}'];
  const values = (depth) => list(() => expression(depth));
  const call = (depth) => [
    maybe(() => [':', name()], 0.2),
    pick([() => ['(', maybe(() => values(depth)), ')'], () => table(depth), () => pick(STRINGS)])(),
  ];
  const index = (depth) => (random() < 0.5 ? ['.', name()] : ['[', expression(depth), ']']);
  const prefix = (depth) => [
    random() < 0.9 ? name() : ['(', expression(depth), ')'],
    several(() => pick([call, index])(depth), 1),
  ];
  const parameters = () =>
    pick([() => [], () => list(name), () => [several(() => [name(), ','], 2), '...', maybe(name)]])();
  const body = (depth) => ['(', parameters(), ')', block(depth), 'end'];

  function expression(outer) {
    const depth = outer - 1;
    const simple = [name, name, () => pick(NUMBERS), () => pick(STRINGS), () => pick(['nil', 'true', 'false', '...'])];
    const nested = [
      () => [expression(depth), pick(BINARY), expression(depth)],
      () => [pick(['-', 'not', '#', '~']), expression(depth)],
      () => prefix(depth),
      () => table(depth),
      () => ['function', body(depth)],
    ];
    return pick(depth > 0 ? [...simple, ...nested] : simple)();
  }

  function statement(depth) {
    const declared = () => [attribute(), list(() => [name(), attribute()]), maybe(() => ['=', values(depth)])];
    const loop = () => ['do', block(depth), maybe(() => 'break', 0.2), 'end'];
    const branch = () => [expression(depth), 'then', block(depth)];
    const flat = [
      () => [list(() => (random() < 0.7 ? name() : [prefix(depth), index(depth)])), '=', values(depth)],
      () => [name(), '=', expression(depth)],
      () => [prefix(depth), call(depth)],
      () => ['local', declared()],
      () => ['local', declared()],
      () => ['::', label(), '::'],
      () => pick([';', ';', 'break', ['goto', label()], ['goto', label()]]),
      () => ['global', random() < 0.5 ? declared() : [attribute(), '*']],
    ];
    const nested = [
      () => ['do', block(depth), 'end'],
      () => ['do', 'goto', 'x', block(depth), '::', 'x', '::', several(() => statement(0), 1), 'end'],
      () => ['while', expression(depth), loop()],
      () => ['repeat', block(depth), 'until', expression(depth)],
      () => ['if', branch(), several(() => ['elseif', branch()], 1), maybe(() => ['else', block(depth)]), 'end'],
      () => ['for', name(), '=', expression(depth), ',', expression(depth), maybe(() => [',', expression(0)]), loop()],
      () => ['for', list(name), 'in', values(depth), loop()],
      () => ['function', name(), several(() => ['.', name()], 1), maybe(() => [':', name()]), body(depth)],
      () => [pick(['local', 'local', 'global']), 'function', name(), body(depth)],
    ];
    return pick(depth > 0 ? [...flat, ...nested] : flat)();
  }

  function block(depth) {
    const last = () => ['return', maybe(() => values(depth - 1)), maybe(() => ';')];
    return [several(() => statement(depth - 1), 2), maybe(last, 0.15)];
  }

  const tokens = () => [statement(2), block(2 + below(2))].flat(Number.POSITIVE_INFINITY);
  const spaced = (words) => words.map((word) => word + pick(GAPS)).join('');
  const changed = (items, others) => items.toSpliced(below(items.length + 1), below(2), ...maybe(() => [pick(others)]));
  return {
    generated: () => spaced(tokens()),
    'without some spaces': () => tokens().reduce((text, word) => text + (random() < 0.2 ? '' : ' ') + word, ''),
    'with a token changed': () => spaced(changed(tokens(), TOKENS)),
    'with a character changed': () => changed([...spaced(tokens())], CHARACTERS).join(''),
    'with a literal changed': () => `x = ${changed([...pick([...NUMBERS, ...STRINGS])], CHARACTERS).join('')}`,
    'of a few random tokens': () => several(() => pick(TOKENS), 5).join(' '),
  };
}

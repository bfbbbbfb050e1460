import { describe, expect, it } from 'vitest';
import { lua } from '../format';

const errorsOf = (text) => lua.parse(text).diagnostics.filter(({ severity }) => severity === 'error');
const placesOf = (text) =>
  errorsOf(text).map(({ code, line, start, end }) => `${line} ${code.split('/')[1]} ${text.slice(start, end)}`);

const SCRIPT = `local function nearest(state)
  local best
  for _, contact in ipairs(detected_contacts()) do
    if contact.reacted then
      best = contact
    elseif contact.age_s > 5 then
      print("stale")
    end
    print(contact.idx)
  end
  return best
end

world.timer(5, function()
  while busy() do
    wait()
  end
end)

function compute_control(state, tick, dt)
  if state.dead then
    return {}
  end
  do
    print(tick)
  end
  return {
    throttle = 1,
    trigger = nearest(state) ~= nil,
  }
end
`;

const without = (...numbers) =>
  SCRIPT.split('\n')
    .map((line, at) => (numbers.includes(at + 1) ? line.replace('end', '') : line))
    .join('\n');

describe('a missing end is reported at its block', () => {
  const OPENERS = {
    8: '4 if',
    10: '3 for',
    12: '1 function',
    17: '15 while',
    18: '14 function',
    23: '21 if',
    26: '24 do',
    31: '20 function',
  };
  const expected = (...numbers) => numbers.map((number) => OPENERS[number].replace(' ', ' missing-end '));

  it.each(Object.keys(OPENERS).map(Number))('without the one on line %i', (number) => {
    expect(placesOf(without(number))).toEqual(expected(number));
  });

  it.each([
    [8, 23],
    [12, 17],
    [23, 26],
  ])('without those on lines %i and %i', (first, second) => {
    expect(placesOf(without(first, second))).toEqual(expected(first, second));
  });

  it('but of two in a row, only the inner one is placed', () => {
    expect(placesOf(without(8, 10))).toEqual(expected(12, 8));
  });

  it('with a fix that puts it back', () => {
    const broken = lua.parse(SCRIPT.replace('    end\n', '').replaceAll('\n', '\r\n'));
    expect(broken.apply(broken.diagnostics[0].fix.edits).text).toBe(SCRIPT.replaceAll('\n', '\r\n'));
  });

  it('on one line, and with no indentation to go by', () => {
    expect(placesOf('function f()\n  if x then return end\n  if y then z()\n  w()\nend')).toEqual(['3 missing-end if']);
    expect(placesOf('function f()\nif x then\ny()\nend')).toEqual(['1 missing-end function']);
    expect(placesOf('repeat\n  x()\n')).toEqual(['1 missing-end repeat']);
  });

  it('and "else if" is named as the cause', () => {
    const [only, ...others] = errorsOf('function f()\n  if a then\n    x()\n  else if b then\n    y()\n  end\nend\n');
    expect(only).toMatchObject({ line: 2, hint: expect.stringContaining('"elseif"') });
    expect(others).toEqual([]);
  });
});

it.each([
  ['contact.reacted then', 'contact.reacted', '4 syntax reacted', /"then"/],
  ['contact.reacted then', 'contact.reacted do', '4 syntax do', /"then"/],
  ['contact.reacted then', 'contact.reacted = true then', '4 syntax =', /==/],
  ['contact.reacted then', 'contact.reacted && best then', '4 syntax &', /"and"/],
  ['busy() do', 'busy() != 0 do', '15 syntax !', /~=/],
  ['best = contact', 'best += 1', '5 syntax best', /x = x \+ 1/],
  ['best = contact', 'continue', '5 syntax continue', /goto/],
  ['best = contact', 'best.end = 1', '5 syntax end', /keyword/],
  ['best = contact', 'best() = 1', '5 syntax best()', /cannot be assigned/],
  ['best = contact', '// the first one', '5 syntax //', /--/],
  ['elseif', 'elsif', '6 syntax elsif', /"elseif"/],
  ['    end', '    edn', '8 syntax edn', /"end"/],
  ['\nfunction compute', '\nfucntion compute', '20 syntax fucntion', /"function"/],
  ['"stale")', '"stale"', '7 syntax "stale"', /"\)"/],
  ['"stale")', '"stale"))', '7 syntax )', /does not expect/],
  ['"stale")', '"stale)', '7 unclosed "', /never closed/],
  ['"stale")', '"stale") --[[', '7 unclosed -', /never closed/],
  ['best = contact', 'best =\u00a0contact', '5 lookalike \u00a0', /non-breaking/],
  ['throttle = 1,', 'throttle = 1', '28 syntax 1', /"," or "}"/],
  ['throttle = 1,', 'throttle = 1,,', '28 syntax ,', /does not expect/],
  ['throttle = 1,', 'throttle: 1,', '28 syntax 1', /a name/],
  ['nil,\n  }', 'nil,', '29 syntax ,', /"}"/],
  ['local best', 'local best = { 1, 2', '2 syntax 2', /"}"/],
  ['  return best\n', '  return best\n  print(1)\n', '12 syntax print', /must be the last/],
  ['  return best\n', '  return best\nend\n', '13 syntax end', /has no block to close/],
  ['local function', '#!/usr/bin/lua\nlocal function', '1 syntax #!/usr/bin/lua', /first line/],
])('%j as %j is one problem', (from, to, place, says) => {
  const text = SCRIPT.replace(from, to);
  expect(placesOf(text)).toEqual([place]);
  const [{ message, hint }] = errorsOf(text);
  expect(`${message} ${hint}`).toMatch(says);
});

it('finds several problems in one run', () => {
  const text = without(23)
    .replace('local best', 'local best = = 1')
    .replace('> 5', '> 5s')
    .replace('busy() do', 'busy()');
  expect(placesOf(text)).toEqual(['2 syntax =', '6 bad-number 5s', '15 syntax )', '21 missing-end if']);
});

it('refuses a byte order mark, as the game does', () => {
  expect(errorsOf(`\ufeff${SCRIPT}`).map(({ code }) => code)).toEqual(['text/byte-order-mark']);
});

it.each(['(', '{', 'do ', 'function() ', 'f{'])('stops at the nesting limit in %j', (opener) => {
  const text = `${opener === 'do ' ? '' : 'x = '}${opener.replace('() ', '() return ').repeat(5000)}`;
  expect(errorsOf(text).map(({ code }) => code)).toEqual(['limit/exceeded']);
});

it('gives each token and comment as a piece of its own', () => {
  const document = lua.parse('local a<const> =f(1e-3,"s")--[[b]] -- c\n::d::');
  const pieces = [...document.pieces()].filter(({ kind }) => kind !== 'blanks');
  expect(pieces.map(({ start, end }) => document.text.slice(start, end)).join('|')).toBe(
    'local|a|<|const|>|=|f|(|1e-3|,|"s"|)|--[[b]]|-- c|::|d|::',
  );
  expect(pieces.filter(({ kind }) => /comment/i.test(kind))).toHaveLength(2);
});

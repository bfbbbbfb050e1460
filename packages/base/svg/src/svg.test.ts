import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as svg from './index';
import { niceDomain } from './scale';

const { element, fitBounds, linearScale, linePlot, pathData } = svg;
const BOX = { x: 0, y: 0, width: 400, height: 300 };
const RUNS = { seed: 1 };

describe('markup', () => {
  it('escapes text and attributes, and spells out what XML cannot hold', () => {
    expect(String(element('text', { id: '"><a b=\'' }, '</text>&\0\x1b\u202e\ud800😀'))).toBe(
      '<text id="&quot;&gt;&lt;a b=&#39;">&lt;/text&gt;&amp;\\u0000\\u001B\\u202E\\uD800😀</text>',
    );
  });

  it('leaves out what is absent, flattens lists and rounds numbers', () => {
    const group = element('g', { x: 1.23456, opacity: 0.000123456, y: Number.NaN, id: undefined }, [
      false,
      null,
      [element('a'), 0],
    ]);
    expect(String(group)).toBe('<g x="1.23" opacity="0.0001235" y="0"><a/>0</g>');
  });

  it('refuses a name that is not one', () => {
    expect(() => element('g', { 'a="" onload': 'x' })).toThrow(TypeError);
  });

  it('lets no label add a tag or an attribute to a picture', () => {
    const skeleton = (label) => {
      const plot = linePlot(BOX, { title: label, xLabel: label, series: [{ label, color: label, points: [[0, 0]] }] });
      return svg.picture({ ...BOX, title: label }, plot).replace(/[^<>"\p{Cc}]/gu, '');
    };
    const labels = fc.string({ unit: fc.constantFrom(...'<>&"\'\0\r\x7fa/'), minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(labels, (label) => skeleton(label) === skeleton('a')),
      RUNS,
    );
  });

  it('breaks a path where a point is not finite', () => {
    expect(
      pathData([
        [0, 0],
        [1, 1],
        [2, Number.NaN],
        [3, 3],
        [4, 4],
      ]),
    ).toBe('M0 0L1 1M3 3L4 4');
  });
});

describe('scales', () => {
  it.each([
    [
      [0, 1],
      [0, 0.2, 0.4, 0.6, 0.8, 1],
    ],
    [
      [95, -12],
      [0, 20, 40, 60, 80],
    ],
    [[3, 3], [3]],
    [[Number.NaN, 1], []],
  ])('ticks %j at round values', (domain, ticks) => expect(linearScale(domain, [0, 1]).ticks()).toEqual(ticks));

  it('rounds a domain outwards, and never to a point', () => {
    expect([[0.3, 9.2], [0], [], [1, 2, Number.POSITIVE_INFINITY]].map((values) => niceDomain(values))).toEqual([
      [0, 10],
      [-1, 1],
      [0, 1],
      [1, 2],
    ]);
  });

  it('plots any numbers in a bounded size', () => {
    const property = fc.property(fc.array(fc.tuple(fc.double(), fc.double())), (points) => {
      const plot = String(linePlot(BOX, { title: '', series: [{ points }] }));
      expect(plot).not.toMatch(/NaN|Infinity/);
      expect(plot.length).toBeLessThan(10_000);
    });
    fc.assert(property, RUNS);
  });

  it('fits a map without stretching it, north up', () => {
    const { point, scale } = fitBounds(
      svg.boundsOf([
        [0, 0],
        [10, 10],
      ]),
      BOX,
      { padding: 50 },
    );
    expect([scale, point([0, 0]), point([10, 10])]).toEqual([20, [100, 250], [300, 50]]);
    expect(fitBounds(svg.boundsOf([[5, 5]]), BOX).point([5, 5])).toEqual([200, 150]);
  });
});

it('wraps a legend at a width, and shortens text to one', () => {
  const entries = ['one', 'two', 'three'].map((label) => ({ label, color: 'red' }));
  expect([0, 120, 500].map((width) => svg.legendSize(entries, width).height)).toEqual([54, 36, 18]);
  expect(svg.shorten('a long name indeed', 60)).toBe('a long n…');
});

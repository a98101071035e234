import { expect, it } from 'vitest';
import { computeWordDistance } from './edit-distance.ts';

it.each([
  ['we purchased a car', 'we purchased a car', 0],
  ['we purchased a car', 'we bought a car', 1],
  ['prior to the war', 'before the war', 2],
  ['a b c', 'c b a', 2],
])('computes the distance between "%s" and "%s" as %i', (a, b, distance) => {
  expect(computeWordDistance(a.split(' '), b.split(' '))).toBe(distance);
});

it('counts every word against an empty list', () => {
  expect(computeWordDistance([], ['a', 'b'])).toBe(2);
});

it('distinguishes hundreds of distinct words', () => {
  const createWords = (prefix) => Array.from({ length: 300 }, (_, index) => prefix + index);
  expect(computeWordDistance(createWords('a'), createWords('b'))).toBe(300);
  expect(computeWordDistance(createWords('a'), createWords('a').slice(1))).toBe(1);
});

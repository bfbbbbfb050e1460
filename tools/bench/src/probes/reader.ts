// Usage: FORMAT FILE. Prints the `Cost` of reading the file's value: the memory of the first read, and warm CPU time.
import { readFileSync } from 'node:fs';
import { findFormat } from '@fl/toolkit';
import { costOf } from '../cost';
import { median } from '../median';

const WARM_UP = 4;
const ROUNDS = 7;

const [id = '', file = ''] = process.argv.slice(2);
const format = await findFormat(id);
const bytes = readFileSync(file);
const costs = Array.from({ length: WARM_UP + ROUNDS }, () => costOf(() => format.parse(bytes).value));
console.log(JSON.stringify({ ...costs[0], cpuMs: median(costs.slice(WARM_UP).map(({ cpuMs }) => cpuMs)) }));

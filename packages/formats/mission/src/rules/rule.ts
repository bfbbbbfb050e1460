import type { Reporter, Subject } from '@fl/core/format';
import type { Code } from '../codes';
import type { Mission } from '../schema';

export type Report = Reporter<Code | 'schema/missing-key', Mission>;
export type Rule = (subject: Subject<Mission>, report: Report) => void;

export const REJECTED = 'The game does not load this mission.';

import { checkCameras } from './cameras';
import { checkNames } from './names';
import { checkObjects } from './objects';
import type { Rule } from './rule';
import { checkTriggers } from './triggers';
import { checkZones } from './zones';

export const check: Rule = (subject, report) => {
  for (const rule of [checkNames, checkObjects, checkTriggers, checkZones, checkCameras]) rule(subject, report);
};

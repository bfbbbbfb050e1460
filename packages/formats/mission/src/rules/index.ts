import { misreadNumbers } from '@fl/fighters-common/internal';
import { checkCameras } from './cameras';
import { checkNames } from './names';
import { checkObjects } from './objects';
import type { Rule } from './rule';
import { checkTriggers } from './triggers';
import { checkZones } from './zones';

const checkNumbers: Rule = (subject, report) => {
  for (const { path, message, details } of misreadNumbers(subject))
    report.error('mission/misread-number', path, message, details);
};

export const check: Rule = (subject, report) => {
  for (const rule of [checkNumbers, checkNames, checkObjects, checkTriggers, checkZones, checkCameras])
    rule(subject, report);
};

import * as index from './index';

export const formats = Object.entries(index).filter(([, value]) => typeof value === 'object');

// What only fl's own packages use. No promise covers it.
export { byteOrderMark } from './text/byte-order-mark';

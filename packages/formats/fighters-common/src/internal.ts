// What only fl's own packages use. No promise covers it.
export { KTX2_HEADER_SIZE, KTX2_IDENTIFIER, type Ktx2Header, type Ktx2Layout, ktx2FieldSpan, readKtx2 } from './ktx2';

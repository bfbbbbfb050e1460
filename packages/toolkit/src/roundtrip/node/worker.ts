// The program of each thread of a round trip. A bundle must keep it as `roundtrip-worker.js`.
import { serveDocuments } from '../../threads/node/share-documents';
import { prove } from '../prove';

serveDocuments(prove);

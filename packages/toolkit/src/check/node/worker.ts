// The program of each thread of a check. A bundle must keep it as `check-worker.js`.
import { serveDocuments } from '../../threads/node/share-documents';
import { checkAlone } from '../check-alone';

serveDocuments(checkAlone);

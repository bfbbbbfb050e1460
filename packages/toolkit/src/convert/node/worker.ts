// The program of each thread of a folder's export. A bundle must keep it as `export-worker.js`.
import { serveDocuments } from '../../threads/node/share-documents';
import { exportDocument } from '../export-document';

serveDocuments(exportDocument);

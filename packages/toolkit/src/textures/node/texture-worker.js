// Stands in for the built worker when the package runs from source, since a thread inherits no TypeScript loader.
import { register } from 'tsx/esm/api';

register();
await import('./worker');

// For the VS Code extension. No promise covers these names.
export { planAddedBase } from '../editor/node/add-base';
export { ShownFile } from '../editor/node/shown-file';

import { definePlugin } from '@fl/core/plugin';

const code = () => import('./index');

/** This package as a plug-in. Its code is loaded when a file needs it. */
export default definePlugin({
  name: 'archive',
  formats: [
    { id: 'gob', extensions: ['.gob', '.gob.gz'], load: async () => (await code()).gob },
    { id: 'lab', extensions: ['.lab', '.lab.gz'], load: async () => (await code()).lab },
    { id: 'zip', extensions: ['.zip', '.zip.gz', '.gob', '.gob.gz'], load: async () => (await code()).zip },
  ],
  archives: {
    extensions: ['.zip', '.gob', '.lab', '.gz', '.tar', '.tgz'],
    async open(bytes, options) {
      const { isArchive, openArchive } = await code();
      if (isArchive(bytes)) return openArchive(bytes, options);
      return /\.(tar|tar\.gz|tgz)$/i.test(options.path ?? '')
        ? (await import('./tar/open')).openTar(bytes, options)
        : undefined;
    },
  },
  codes: async () => (await import('./codes')).codes,
});

import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/page',
    emptyOutDir: true,
    target: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'licenses.md' },
    modulePreload: false,
    // The server hands out these names and no others.
    rolldownOptions: { output: { entryFileNames: 'workbench/page.js', assetFileNames: 'workbench/page[extname]' } },
  },
});

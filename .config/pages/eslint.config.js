import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  // A page that opens from disk cannot load modules, so its scripts are joined into one.
  { languageOptions: { sourceType: 'script', globals: globals.browser } },
  { files: ['**/preview/*.js', '**/examples/web/game/*.js'], languageOptions: { sourceType: 'module' } },
];

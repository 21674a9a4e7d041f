import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { rules: { curly: 'error', eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['frontend/**/*.js'], languageOptions: { globals: globals.browser } },
  // A test also holds the functions that it runs in a page.
  { files: ['tests/web/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import { readdirSync } from 'node:fs';
import css from '@eslint/css';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'src/dev/browser-tests/**', 'src/dev/testing/**'];

const SIMULATION = ['maze', 'engine', 'rules', 'bot', 'formats', 'import', 'generator'];
/** These folders may look for elements only inside a root that they are given. */
const IN_A_ROOT = ['play', 'page', 'embed'];
/** These folders also run on other people's pages. */
const EMBEDDED = ['play', 'embed'];
/** These folders must work for every rule set, and so may not ask which one is being played. */
const FOR_ANY_RULE_SET = ['engine', 'play', 'page/screens'];

const filesIn = (folders) => folders.map((folder) => `src/${folder}/**/*.ts`);

const GLOBAL_LOOKUPS = ['getElementById', 'querySelector', 'querySelectorAll'].map((property) => ({
  object: 'document',
  property,
  message: 'Keep the elements that you build, or search inside your own root.',
}));
const BODY = { object: 'document', property: 'body', message: 'Stay inside your own root.' };

const OUTSIDE_WORLD = [
  ...['Date', 'performance', 'crypto', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
  ...['window', 'document', 'navigator', 'localStorage', 'fetch', 'globalThis'],
  ...['process', 'Buffer', 'require'],
];

/** Every rule set has a frozen replay here, in a file such as `classic-1.txt`. */
const RELEASED = readdirSync(new URL('src/formats/replay/fixtures/released', import.meta.url));
const ID = `/^(${RELEASED.map((name) => name.replace(/-\d+\.txt$/, '')).join('|')})$/`;
const QUOTED_ID = `:matches(Literal[value=${ID}], TemplateLiteral[quasis.0.value.raw=${ID}])`;
const COMPARISON = 'BinaryExpression[operator=/^[!=]==?$/]';
const SEARCH = 'MemberExpression[property.name=/^(includes|has|startsWith|endsWith|match)$/]';

const RULE_SET_TESTS = [
  // rules.id === 'rush'
  `${COMPARISON} > ${QUOTED_ID}`,
  // rules === arcade, or id === versus.id
  `${COMPARISON} > :matches([name=${ID}], [object.name=${ID}][property.name='id'])`,
  // case 'orchard':
  `SwitchCase > ${QUOTED_ID}`,
  // ['rush', 'hunt'].includes(id)
  `${SEARCH} ArrayExpression > ${QUOTED_ID}`,
  // rules.id.startsWith('a')
  `${SEARCH} > [property.name='id']:matches([object.name='rules'], [object.property.name='rules'])`,
].map((selector) => ({
  selector,
  message: "Don't ask which rule set this is. Give the rule set a field, and read that.",
}));

/** esbuild leaves these as they are, so they would break in the oldest Firefox that we build for. */
const tooNew = (selector) => ({
  selector,
  message: 'Firefox 115 lacks :has(), @property and @starting-style.',
});
const TOO_NEW_TEXT = '/:has\\(|@property|@starting-style/';
const TOO_NEW_IN_SCRIPTS = tooNew(
  `Literal[value=${TOO_NEW_TEXT}], TemplateElement[value.raw=${TOO_NEW_TEXT}]`,
);
const TOO_NEW_IN_CSS = tooNew(
  "PseudoClassSelector[name='has'], Atrule[name=/^(property|starting-style)$/]",
);

const ANY_LATER_SIBLING = {
  selector:
    "Combinator[name='~'] + :matches(TypeSelector[name='*'], PseudoClassSelector, PseudoElementSelector, AttributeSelector)",
  message:
    'Put a class after "~". Without one, each cell searches all the cells before it, which takes seconds on a big maze.',
};

export default defineConfig(
  // A fork may type its mazes and settings as it likes.
  { ignores: ['dist', 'coverage', 'src/levels', 'src/site.ts'] },
  {
    files: ['**/*.{ts,mjs}'],
    extends: [js.configs.recommended, tseslint.configs.strict],
    rules: { curly: ['error', 'multi-line'] },
  },
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['src/**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', TOO_NEW_IN_SCRIPTS],
    },
  },
  {
    files: filesIn(FOR_ANY_RULE_SET),
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', TOO_NEW_IN_SCRIPTS, ...RULE_SET_TESTS] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: filesIn(IN_A_ROOT),
    ignores: TESTS,
    rules: { 'no-restricted-properties': ['error', ...GLOBAL_LOOKUPS] },
  },
  {
    files: filesIn(EMBEDDED),
    ignores: TESTS,
    rules: { 'no-restricted-properties': ['error', ...GLOBAL_LOOKUPS, BODY] },
  },
  {
    // The same inputs must give the same game everywhere.
    files: filesIn(SIMULATION),
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD],
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['styles/**/*.css'],
    plugins: { css },
    language: 'css/css',
    rules: {
      'no-restricted-syntax': ['error', TOO_NEW_IN_CSS, ANY_LATER_SIBLING],
    },
  },
);

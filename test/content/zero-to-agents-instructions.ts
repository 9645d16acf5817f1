import { INSTRUCTIONS as API } from '../samples';
import { fails, onWindows, passes, TOKEN, todo, withHeader } from './cases';

export const RULES = 'Check each request body.\nAnswer 404 when an id is unknown.\n';
const PROJECT = '.github/copilot-instructions.md';
const UI = '.github/instructions/ui.instructions.md';

const scoped = (glob: string) => withHeader(`applyTo: ${glob}`);
export const described = withHeader('description: Finds faults');

/** The criteria of Zero to Agents on instructions. */
export const instructionsCases = {
  'instructions.project': [
    todo('an untouched fork', {}, { mentions: 'pushed' }),
    passes('plain rules', { [PROJECT]: RULES }),
    todo('the rules in AGENTS.md', { 'AGENTS.md': RULES }, { mentions: 'AGENTS.md' }),
    passes('a BOM and CRLF', { [PROJECT]: `\uFEFF${onWindows(RULES)}` }),
    passes('one line of Japanese', { [PROJECT]: '日本語で答えてください。' }),
    passes('a name in capitals', { '.github/Copilot-Instructions.md': RULES }),
    fails('an empty file', { [PROJECT]: '\n' }, { path: PROJECT, cause: 'empty' }),
    fails('headings and a comment', { [PROJECT]: '# Rules\n\n<!-- later -->\n## Style\n' }, { cause: 'empty' }),
    fails('a placeholder', { [PROJECT]: '# Rules\n\n- [Your rule here]\n- TODO\n' }, { cause: 'placeholder' }),
    fails('UTF-16', { [PROJECT]: Buffer.from(`\uFEFF${RULES}`, 'utf16le') }, { mentions: 'UTF-8' }),
    fails('a secret', { [PROJECT]: `${RULES}Sign in with ${TOKEN}\n` }, { line: 3 }),
    ...[
      '.github/instructions/copilot-instructions.md',
      'copilot-instructions.md',
      '.github/copilot_instructions.md',
      'api/.github/copilot-instructions.md',
    ].map((path) => fails(`at ${path}`, { [path]: RULES }, { path })),
    fails(
      'ignored by Git',
      { '.gitignore': 'dist\n.github/\n' },
      { path: '.gitignore', line: 2, cause: 'git-ignores' },
    ),
    todo('only AGENTS.md', { 'AGENTS.md': RULES }),
  ],
  'instructions.api': [
    ...[
      '"api/**"',
      "'api/src/**/*.ts'",
      'api/**',
      '"**/routes/*.ts"',
      '"docs/**, api/**"',
      '"api/**/*.{ts,js}"',
      '"**/*.ts"',
      '"API/**"',
    ].map((glob) => passes(`applyTo: ${glob}`, { [API]: scoped(glob) })),
    passes('another name, in a subfolder', { '.github/instructions/back/express.instructions.md': scoped('"api/**"') }),
    passes('CRLF', { [API]: onWindows(scoped('"api/**"')) }),
    passes('beside a broken one', {
      [API]: `\n${scoped('"api/**"')}`,
      '.github/instructions/b.instructions.md': scoped('"api/**"'),
    }),
    fails('a blank line above the header', { [API]: `\n${scoped('"api/**"')}` }, { path: API, line: 1 }),
    fails('a BOM', { [API]: `\uFEFF${scoped('"api/**"')}` }, { path: API }),
    ...['backend/**', './api/**', '/api/**', 'api', '**', 'src/**'].map((glob) =>
      fails(`applyTo: ${glob}`, { [API]: scoped(`"${glob}"`) }, { mentions: glob, line: 2 }),
    ),
    fails('a list', { [API]: scoped('["api/**"]') }, { mentions: 'applyTo' }),
    fails('no applyTo', { [API]: described }, { mentions: 'applyTo' }),
    fails('a misspelled key', { [API]: withHeader('applyto: "api/**"') }, { mentions: 'applyto' }),
    fails('no body', { [API]: withHeader('applyTo: "api/**"', '') }, { cause: 'empty' }),
    fails('no suffix', { '.github/instructions/API.md': scoped('"api/**"') }, { path: '.github/instructions/API.md' }),
    todo('only the front end has any', { [UI]: scoped('"frontend/**"') }),
  ],
  'instructions.frontend': [
    ...['frontend/**', '**/*.tsx', '*.tsx', 'src/**/*.tsx'].map((glob) =>
      passes(`applyTo: ${glob}`, { [UI]: scoped(`"${glob}"`) }),
    ),
    fails(
      'a glob that also reaches the API',
      { [UI]: scoped('"src/**"') },
      { mentions: 'src/**', cause: 'scope-wide' },
    ),
    fails('only components', { [UI]: scoped('"frontend/src/components/**"'), [API]: scoped('"api/**"') }, { path: UI }),
    todo('only the API has any', { [API]: scoped('"api/**"') }),
    todo("the API's are broken", { [API]: `\n${scoped('"api/**"')}` }),
  ],
};

import type { Draft } from '../draft';
import { READERS } from '../facts/kinds';
import type { Frontmatter } from '../parse/frontmatter';
import { proseOf, substanceOf } from '../parse/prose';
import { finding } from '../rules';
import { effectsOf } from '../tools/effects';
import { SURFACES } from '../types';
import { code } from '../wording';

const LINK =
  /(?<!!\[[^\]\n]{0,200})\]\((?:<([^<>\n]{1,300})>|([^()\s]{1,300}))(?: "[^"\n]{0,200}")?\)|#file:([^\s#]{1,300})/g;
/** Addresses, anchors, variables, and words that stand for a link in an example. */
const NOT_A_PATH = /^(?:[a-z][\w+.-]*:|\/\/|#|~|www\.)|[${}<>*[\]…]|\.{3}|^\w+$|path\/to\//i;

const withoutCode = (text: string): string => text.replace(/`[^`]*`/g, '');

function referToFiles(draft: Draft, text: string, line: number): void {
  for (const [, bracketed, plain, mentioned] of text.matchAll(LINK)) {
    const written = bracketed ?? plain ?? mentioned?.replace(/^['"]|[.,;:!?)'"]{1,4}$/g, '') ?? '';
    const target = written.replace(/[#?].*/, '').replaceAll('%20', ' ');
    if (target && !NOT_A_PATH.test(written)) draft.refer({ type: 'link', target, line, surfaces: SURFACES });
  }
}

function referToTools(draft: Draft, text: string, line: number): void {
  for (const [, name = ''] of text.matchAll(/#tool:([\w./-]*\w)/g)) {
    if (effectsOf(name, 'vscode')) continue;
    if (name.includes('/')) draft.refer({ type: 'server', target: name, line, surfaces: ['vscode'] });
    else {
      const message = `${code(`#tool:${name}`)} names no tool that VS Code has built in.`;
      draft.report('unknown-tool', line, ['vscode'], message, 'Type `#tool:` in VS Code and pick from its list.');
    }
  }
}

/** Judges whether the body says anything, and notes the files and tools that it names. */
export function readBody(draft: Draft, { body, bodyLine, obstacle }: Frontmatter): void {
  const prose = proseOf(obstacle?.type === 'code fence' ? body.replace(/\n(?:```|~~~)[`~]{0,3}\s{0,9}$/, '') : body);
  const { substance, templateAt } = substanceOf(prose);
  draft.substance = substance;
  draft.proseLine = bodyLine;
  if (templateAt !== undefined) {
    const message = "The template's text is still here, and Copilot would take it for your instructions.";
    draft.add(
      finding(
        'template-text',
        bodyLine + templateAt,
        READERS[draft.place.kind],
        message,
        'Replace it with your own words.',
      ),
    );
  } else if (substance === 'empty' && !obstacle && !draft.findings.some(({ rule }) => rule === 'header-missing')) {
    const message = 'The file has no text beyond its header, headings and comments, so it tells Copilot nothing.';
    const line = Math.min(bodyLine, draft.text.trimEnd().split('\n').length);
    draft.report('empty-body', line, SURFACES, message, 'Write what Copilot should do, and save the file.');
  }
  prose.lines.forEach((text, index) => {
    if (draft.takesReferences && /\]\(|#file:/.test(text)) referToFiles(draft, withoutCode(text), bodyLine + index);
    if (text.includes('#tool:')) referToTools(draft, withoutCode(text), bodyLine + index);
  });
}

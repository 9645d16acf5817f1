import { type Extension, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutterLineClass } from '@codemirror/view';
import type { Finding } from '@/lib/copilot/types';

/** A shape as well as a colour. */
const LOOKS = { error: { tone: 'bad', sign: '●' }, warning: { tone: 'warn', sign: '▲' } };

const THEME = EditorView.theme(
  Object.fromEntries(
    Object.entries(LOOKS).flatMap(([severity, { tone, sign }]) => [
      [`.cm-${severity}`, { backgroundColor: `var(--color-${tone}-soft)`, color: 'var(--color-ink)' }],
      [
        `.cm-gutterElement.cm-${severity}::before`,
        { content: `"${sign}"`, position: 'absolute', left: '0.4em', color: `var(--color-${tone})` },
      ],
    ]),
  ),
);

class Sign extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }

  override eq({ elementClass }: GutterMarker): boolean {
    return elementClass === this.elementClass;
  }
}

interface Marks {
  lines: DecorationSet;
  signs: RangeSet<GutterMarker>;
}

const setMarks = StateEffect.define<Marks>();

const marks = StateField.define<Marks>({
  create: () => ({ lines: Decoration.none, signs: RangeSet.empty }),
  update: ({ lines, signs }, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? { lines: lines.map(changes), signs: signs.map(changes) },
  provide: (field) => [
    EditorView.decorations.from(field, ({ lines }) => lines),
    gutterLineClass.from(field, ({ signs }) => signs),
  ],
});

/** Marks whole lines. A mark on the text itself would have the line under the caret rebuilt for every key. */
export const lineMarks: Extension = [marks, THEME];

export function startOfLine({ state: { doc } }: EditorView, line: number): number {
  return doc.line(Math.min(line, doc.lines)).from;
}

/** Each line shows the first of its findings, which come worst first. */
export function markFindings(editor: EditorView, findings: Finding[]): void {
  const marked = findings.filter(({ severity }) => severity !== 'info');
  const worst = [...new Map(marked.toReversed().map((finding) => [startOfLine(editor, finding.line), finding]))];
  const lines = worst.map(([at, { severity, message }]) =>
    Decoration.line({ class: `cm-${severity}`, attributes: { title: message.replaceAll('`', '') } }).range(at),
  );
  const signs = worst.map(([at, { severity }]) => new Sign(`cm-${severity}`).range(at));
  const next = { lines: Decoration.set(lines, true), signs: RangeSet.of(signs, true) };
  if (!RangeSet.eq([next.lines], [editor.state.field(marks).lines])) editor.dispatch({ effects: setMarks.of(next) });
}

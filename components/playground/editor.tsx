import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { type ReactElement, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import type { Finding } from '@/lib/copilot/types';
import { lineMarks, markFindings, startOfLine } from './line-marks';

export interface EditorHandle {
  goTo(line: number): void;
  /** As an edit, so that it can be undone. */
  replace(text: string): void;
}

interface Props {
  ref: Ref<EditorHandle>;
  initialText: string;
  findings: Finding[];
  focused?: boolean;
  onChange(text: string): void;
}

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: '0.8125rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', fontVariantLigatures: 'none', lineHeight: '1.65' },
  '.cm-content': { padding: '0.75rem 0', caretColor: 'var(--color-ink)' },
  '.cm-gutters': { backgroundColor: 'var(--color-raised)', color: 'var(--color-muted)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { paddingLeft: '1.6em' },
  '.cm-placeholder': { color: 'var(--color-muted)' },
  '.cm-specialChar': { color: 'var(--color-bad)' },
  // A phone zooms in on a field with smaller text.
  '@media (pointer: coarse)': { '&': { fontSize: '1rem' } },
});

export function Editor({ ref, initialText, findings, focused, onChange }: Props): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: initialText,
      extensions: [
        [lineMarks, lineNumbers(), history(), highlightSpecialChars(), EditorView.lineWrapping, THEME],
        keymap.of([...defaultKeymap, ...historyKeymap]),
        placeholder('Type or paste a file'),
        EditorView.contentAttributes.of({ 'aria-label': 'File content', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
    view.current = editor;
    if (focused) editor.focus();
    return () => editor.destroy();
  }, [initialText, focused]);

  useEffect(() => markFindings(view.current as EditorView, findings), [findings]);

  useImperativeHandle(ref, () => ({
    goTo(line) {
      const editor = view.current as EditorView;
      editor.dispatch({ selection: { anchor: startOfLine(editor, line) }, scrollIntoView: true });
      editor.focus();
    },
    replace: (text) =>
      view.current?.dispatch({
        changes: { from: 0, to: view.current.state.doc.length, insert: text },
        annotations: isolateHistory.of('full'),
      }),
  }));

  return (
    <div
      ref={parent}
      className="h-64 overflow-hidden contain-strict rounded-lg border border-edge bg-page outline-accent focus-within:outline-2 @3xl:h-[30rem]"
    />
  );
}

'use client';

import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Empty } from '@/components/ui/empty';
import { KIND_NAMES } from '@/lib/copilot/facts/kinds';
import { lintFile } from '@/lib/copilot/lint';
import { typedPath } from '@/lib/copilot/paths';
import type { Finding } from '@/lib/copilot/types';
import { capitalised, tally } from '@/lib/copilot/wording';
import { Abilities } from './abilities';
import { Editor, type EditorHandle } from './editor';
import { EXAMPLES } from './examples';
import { Findings } from './findings';
import { PathFields } from './path-fields';
import { Surfaces } from './surfaces';

const NO_FINDINGS: Finding[] = [];

/** With a lesson's file it starts on that, and offers no examples. */
export function Playground({ lessonFile }: { lessonFile?: { path: string; text: string } }): ReactElement {
  const start = lessonFile ?? EXAMPLES[0];
  const [path, setPath] = useState(start.path);
  // An object, since pasting the same text again takes the marks off its lines and must bring them back.
  const [typed, setTyped] = useState({ text: start.text });
  const editor = useRef<EditorHandle>(null);
  const file = useMemo(() => lintFile(typedPath(path), typed.text), [path, typed]);
  const findings = file?.findings ?? NO_FINDINGS;

  const goTo = useCallback((line: number) => editor.current?.goTo(line), []);

  const showExample = useCallback((title: string): void => {
    const example = EXAMPLES.find((it) => it.title === title) ?? EXAMPLES[0];
    setPath(example.path);
    editor.current?.replace(example.text);
  }, []);

  return (
    <div className="@container">
      <div className="grid items-start gap-x-6 gap-y-4 @3xl:grid-cols-[minmax(0,7fr)_minmax(0,5fr)]">
        <div className="min-w-0 space-y-3">
          <PathFields path={path} onPath={setPath} onExample={lessonFile ? undefined : showExample} />
          <Editor
            ref={editor}
            initialText={start.text}
            findings={findings}
            focused={Boolean(lessonFile)}
            // In the frame that shows the key, so that the page is laid out once.
            onChange={(text) => flushSync(() => setTyped({ text }))}
          />
        </div>
        <div className="min-w-0 space-y-3">
          <p role="status" className="font-medium text-sm">
            {file ? `${capitalised(KIND_NAMES[file.kind])}: ${tally(findings)}` : 'Not one of Copilot’s files'}
          </p>
          {file ? (
            <>
              <Findings findings={findings} onGoTo={goTo} />
              <Surfaces file={file} />
              {file.kind === 'agent' && <Abilities file={file} />}
            </>
          ) : (
            <Empty>
              Copilot goes by a file’s path. Try one such as{' '}
              <code className="code">.github/agents/reviewer.agent.md</code>.
            </Empty>
          )}
          <p className="text-muted text-xs">
            Nothing that you type leaves this browser. Links, scripts and other agents are checked only in a whole
            repository.
          </p>
        </div>
      </div>
    </div>
  );
}

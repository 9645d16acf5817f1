import type { ReactElement } from 'react';
import { SurfaceBadge } from '@/components/fork/loads';
import { CodeText } from '@/components/ui/code-text';
import { contextOf } from '@/lib/copilot/context';
import { type LintedFile, SURFACES, type Surface } from '@/lib/copilot/types';
import { loadingOf } from '@/lib/copilot/what-loads';
import { codeList } from '@/lib/copilot/wording';

/** What the surface does with a file that it loads. The findings say why it does not load one. */
function effectOn(file: LintedFile, surface: Surface): string | undefined {
  const { kind, loads, meaning } = file;
  if (kind === 'plugin' && loads[surface] === null) return 'It loads once someone installs the plugin.';
  if (loads[surface] === false) return undefined;
  const loading = loadingOf({ ...file, context: contextOf(file) }, surface);
  if (loading) return loading.timing === 'left-out' ? 'It never reaches the model by itself.' : loading.reason;
  if (!loads[surface]) return undefined;
  const { servers, hooks } = meaning[surface];
  if (kind === 'mcp')
    return servers.length > 0 ? `Starts ${codeList(servers.map(({ name }) => name))}.` : 'Starts no server.';
  const events = [...new Set(hooks.map(({ event }) => event))];
  if (kind === 'hooks') return events.length > 0 ? `Runs on ${codeList(events)}.` : 'Runs no hook.';
  return 'Runs before the agent starts, once it is on the default branch.';
}

export function Surfaces({ file }: { file: LintedFile }): ReactElement {
  return (
    <ul aria-label="Surfaces" className="divide-y rounded-lg border contain-content">
      {SURFACES.map((surface) => {
        const effect = effectOn(file, surface);
        return (
          <li key={surface} className="space-y-1 px-3 py-2.5 text-sm">
            <SurfaceBadge file={file} surface={surface} />
            {effect && (
              <p className="text-muted">
                <CodeText text={effect} />
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

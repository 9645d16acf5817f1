import { Check, CircleHelp, Minus } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { perSurface } from '@/lib/copilot/draft';
import { SURFACE_LABELS } from '@/lib/copilot/facts/kinds';
import {
  type Abilities as AgentAbilities,
  type Capability,
  type LintedFile,
  type PerSurface,
  SURFACES,
  type Surface,
} from '@/lib/copilot/types';
import { listOf, tidy } from '@/lib/copilot/wording';

const ROWS: [Capability, string][] = [
  ['read', 'Read'],
  ['edit', 'Edit'],
  ['run', 'Run'],
  ['delegate', 'Delegate'],
];
const ANSWERS = {
  Yes: { icon: Check, className: 'font-medium' },
  No: { icon: Minus, className: 'text-muted' },
  Maybe: { icon: CircleHelp, className: 'font-medium text-warn' },
};

/** By surface: what it grants, or why that cannot be said. */
type Granted = PerSurface<AgentAbilities | 'Not loaded' | 'Not known'>;

function Cell({ abilities, capability }: { abilities: Granted[Surface]; capability: Capability }): ReactElement {
  if (typeof abilities === 'string') return <td className="px-2 py-1.5 text-muted">{abilities}</td>;
  const { [capability]: granting, unknown } = abilities.grants;
  const answer = granting.length > 0 ? 'Yes' : unknown.length > 0 ? 'Maybe' : 'No';
  const { icon: Icon, className } = ANSWERS[answer];
  const entries = (granting.length > 0 ? granting : unknown).slice(0, 7).map(({ entry }) => tidy(entry, 40));
  return (
    <td className="px-2 py-1.5">
      <span className={`flex items-center gap-1 ${className}`}>
        <Icon aria-hidden className="size-3.5 shrink-0" />
        {answer}
      </span>
      <span className="wrap-anywhere block font-mono text-muted text-xs">
        {abilities.unrestricted ? 'all tools' : listOf(entries)}
      </span>
    </td>
  );
}

function Table({ granted }: { granted: Granted }): ReactElement {
  return (
    <div className="rounded-lg border contain-content">
      <table
        aria-label="What the agent can do"
        className="w-full table-fixed text-left text-sm [&_td]:min-w-0 [&_td]:align-top [&_th]:bg-transparent"
      >
        <thead>
          <tr className="text-muted text-xs">
            <th scope="col" className="w-24 px-3 py-2 font-medium">
              It can
            </th>
            {SURFACES.map((surface) => (
              <th key={surface} scope="col" className="p-2 font-medium">
                {SURFACE_LABELS[surface]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([capability, label]) => (
            <tr key={capability} className="border-t">
              <th scope="row" className="py-1.5 pl-3 align-top font-medium">
                {label}
              </th>
              {SURFACES.map((surface) => (
                <Cell key={surface} abilities={granted[surface]} capability={capability} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Few keys change it. */
const KeptTable = memo(Table, (before, now) => JSON.stringify(before) === JSON.stringify(now));

/** What an agent can do on each surface, and which entry of `tools` lets it. */
export function Abilities({ file: { loads, meaning } }: { file: LintedFile }): ReactElement {
  const granted: Granted = perSurface((surface) =>
    loads[surface] === false ? 'Not loaded' : (loads[surface] && meaning[surface].abilities) || 'Not known',
  );
  return <KeptTable granted={granted} />;
}

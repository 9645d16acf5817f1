import { memo, type ReactElement } from 'react';
import { SEVERITIES } from '@/components/fork/severities';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { CodeText } from '@/components/ui/code-text';
import { Fault } from '@/components/ui/fault';
import { ruleTitle } from '@/lib/copilot/rules';
import type { Finding } from '@/lib/copilot/types';

type Props = Omit<Finding, 'surfaces'> & { onGoTo(line: number): void };

const Card = memo(function Card({ rule, severity, line, message, fix, onGoTo }: Props): ReactElement {
  const { tone, icon, label } = SEVERITIES[severity];
  return (
    <li className="space-y-1.5 rounded-lg bg-raised px-3 py-2.5 contain-content">
      <div className="flex items-start justify-between gap-2">
        <p className="pt-0.5 font-medium text-sm">
          <Badge tone={tone} icon={icon}>
            {label}
          </Badge>{' '}
          <CodeText text={ruleTitle(rule)} />
        </p>
        <Button variant="quiet" size="small" aria-label={`Go to line ${line}`} onClick={() => onGoTo(line)}>
          Line {line}
        </Button>
      </div>
      <Fault fault={{ message, fix }} />
    </li>
  );
});

export function Findings({ findings, onGoTo }: { findings: Finding[]; onGoTo(line: number): void }): ReactElement {
  // A card keeps its key while its line or words change, so that typing only rewrites them.
  const seen = new Map<string, number>();
  return (
    <ul aria-label="Findings" className="space-y-2 empty:hidden">
      {findings.map(({ surfaces: _, ...finding }) => {
        const nth = (seen.get(finding.rule) ?? 0) + 1;
        seen.set(finding.rule, nth);
        return <Card key={`${finding.rule} ${nth}`} {...finding} onGoTo={onGoTo} />;
      })}
    </ul>
  );
}

import { memo, type ReactElement, useId } from 'react';
import { Input, Select } from '@/components/ui/field';
import { EXAMPLES } from './examples';

interface Props {
  path: string;
  onPath(path: string): void;
  /** Without it, no examples are offered. */
  onExample?(title: string): void;
}

export const PathFields = memo(function PathFields({ path, onPath, onExample }: Props): ReactElement {
  const id = useId();
  return (
    <>
      <div className="flex flex-wrap gap-3">
        <Input
          label="Path in the repository"
          className="flex-[2_1_18rem] [&_input]:font-mono"
          list={id}
          value={path}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onPath(target.value)}
        />
        {onExample && (
          <Select
            label="Example"
            className="flex-[1_1_11rem]"
            value=""
            onChange={({ target }) => onExample(target.value)}
          >
            <option value="" disabled>
              Choose one…
            </option>
            {EXAMPLES.map(({ title }) => (
              <option key={title}>{title}</option>
            ))}
          </Select>
        )}
      </div>
      <datalist id={id}>
        {EXAMPLES.map((example) => (
          <option key={example.path} value={example.path} />
        ))}
      </datalist>
    </>
  );
});

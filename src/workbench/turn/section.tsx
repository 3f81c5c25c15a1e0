import type { ReactNode } from 'react';
import { Icon } from '../parts/icon.js';

interface SectionProps {
  title: string;
  note?: string;
  open?: boolean;
  children: ReactNode;
}

export function Section({ title, note, open, children }: SectionProps): ReactNode {
  return (
    <details className="section" aria-label={title} open={open}>
      <summary>
        <Icon name="right" />
        <h3>{title}</h3>
        <span>{note}</span>
      </summary>
      {children}
    </details>
  );
}

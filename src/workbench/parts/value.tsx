import './value.css';
import type { ReactNode } from 'react';

/** JSON as an indented outline. Strings keep their line breaks, so that prompts and code can be read. */
export function Value({ of: value }: { of: unknown }): ReactNode {
  if (!hasParts(value)) return <Scalar of={value} />;
  return (
    <div className={Array.isArray(value) ? 'value list' : 'value'}>
      {Object.entries(value).map(([key, inner]) => (
        <div key={key}>
          <span className="key">{key}: </span>
          <Value of={inner} />
        </div>
      ))}
    </div>
  );
}

function Scalar({ of: value }: { of: unknown }): ReactNode {
  if (typeof value !== 'string') {
    const isNothing = value === undefined || typeof value === 'object';
    return <span className={`scalar ${isNothing ? 'nothing' : 'literal'}`}>{JSON.stringify(value) ?? 'none'}</span>;
  }
  return value.includes('\n') ? <pre className="scalar">{value}</pre> : <span className="scalar">"{value}"</span>;
}

function hasParts(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './icon.js';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: 'plain' | 'primary' | 'quiet';
}

export function Button({ icon, label, look = 'plain', children, ...rest }: ButtonProps): ReactNode {
  const className = `button ${look}${children ? '' : ' square'}`;
  return (
    <button type="button" className={className} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

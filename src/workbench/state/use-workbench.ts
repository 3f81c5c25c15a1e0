import { shallowEqual, useSelector } from '@xstate/store-react';
import { createContext, use } from 'react';
import type { PageState } from './page-state.js';
import type { Workbench } from './workbench.js';

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = use(WorkbenchContext);
  if (!workbench) throw new Error('This component must be rendered inside a WorkbenchContext.');
  return workbench;
}

/** A part of the page's state. The component renders again only when that part differs. */
export function usePage<T>(select: (page: PageState) => T): T {
  return useSelector(useWorkbench().store, ({ context }) => select(context), isSame);
}

function isSame(before: unknown, after: unknown): boolean {
  return Array.isArray(after) ? shallowEqual(before, after) : Object.is(before, after);
}

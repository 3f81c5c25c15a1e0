import type { Handler, RefundState } from './context.js';
import type { SupportSnapshot } from './machine.js';

export type SupportStatus =
  'idle' | 'asking' | 'confirming' | 'working' | 'answered' | 'failed' | 'handed_off' | 'cancelled' | 'expired';

/** Describes the latest request, until the next one opens. */
export interface SupportView {
  status: SupportStatus;
  /** Set from the moment that a handler takes the request, so also while `confirming`. */
  handledBy: Handler | null;
  orderId: string | null;
  /** The answers so far. */
  clarificationCount: number;
  /** A refund that was under way when a person took over, or that failed, and how it ended. */
  refund?: RefundState;
}

export function statusOf({ value }: SupportSnapshot): SupportStatus {
  if (typeof value === 'string') return 'working';
  if ('closed' in value) return value.closed;
  if ('handedOff' in value) return 'handed_off';
  return 'waiting' in value && value.waiting !== 'resuming' ? value.waiting : 'working';
}

export function supportView(snapshot: SupportSnapshot): SupportView {
  const { handledBy, orderId, clarificationCount, refund } = snapshot.context;
  const status = statusOf(snapshot);
  return { status, handledBy, orderId, clarificationCount, ...(refund && status !== 'working' && { refund }) };
}

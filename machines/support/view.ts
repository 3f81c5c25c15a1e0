import { formView } from '../dialogue/assistant/view.js';
import type { Values } from '../dialogue/field-shape.js';
import type { CancellationState, Handler, OptionalHandler, RefundState } from './context.js';
import type { SupportSnapshot } from './machine.js';
import type { Settings } from './settings.js';

export type SupportStatus =
  'idle' | 'asking' | 'confirming' | 'working' | 'answered' | 'failed' | 'handed_off' | 'cancelled' | 'expired';

/**
 * Describes the latest request, until the next one opens. `TMore` is the handlers that only some flows have: those
 * with the `faq` or `forms` option, or with a shop that has `cancelOrder`.
 */
export interface SupportView<TMore extends OptionalHandler = never> {
  status: SupportStatus;
  /** Set from the moment that a handler takes the request, so also while `confirming`. */
  handledBy: Handler | TMore | null;
  orderId: string | null;
  /** The answers so far. */
  clarificationCount: number;
  /** A refund that was under way when a person took over, or that failed, and how it ended. */
  refund?: RefundState;
  /** The same for a cancellation. */
  cancellation?: CancellationState;
  /** The form that is open, the field that is being asked for, and the values so far. */
  form?: { id: string; field: string | null; values: Values };
}

/** The status of the machine's own states. While a form is open, it is `working`. */
export function statusOf({ value }: SupportSnapshot): SupportStatus {
  if (typeof value === 'string') return value === 'handedOff' ? 'handed_off' : 'working';
  if ('closed' in value) return value.closed;
  return 'waiting' in value && value.waiting !== 'resuming' ? value.waiting : 'working';
}

export function supportView(snapshot: SupportSnapshot, { dialogue }: Settings): SupportView<OptionalHandler> {
  const { handledBy, orderId, clarificationCount, refund, cancellation } = snapshot.context;
  const view = { status: statusOf(snapshot), handledBy, orderId, clarificationCount };
  const open = snapshot.children.form?.getSnapshot();
  if (open && 'value' in open && 'customer' in open.context) {
    const { status, form, field, values } = formView({ value: open.value, context: open.context }, dialogue);
    return { ...view, status, form: { id: form ?? '', field, values } };
  }
  return view.status === 'working'
    ? view
    : { ...view, ...(refund && { refund }), ...(cancellation && { cancellation }) };
}

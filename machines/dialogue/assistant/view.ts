import type { Values } from '../field-shape.js';
import { type FormContext, standingOf } from '../form/context.js';
import type { DialogueSettings } from '../settings.js';
import type { AssistantSnapshot } from './machine.js';

/** Describes the form that is open or, until the next message, the one that has just been submitted or handed off. */
export interface AssistantView {
  status: 'idle' | 'asking' | 'confirming' | 'working' | 'answered' | 'failed' | 'handed_off' | 'cancelled' | 'expired';
  form: string | null;
  /** The field that is being asked for. */
  field: string | null;
  /** Only the fields that are filled. */
  values: Values;
}

export function assistantView(snapshot: AssistantSnapshot, settings: DialogueSettings): AssistantView {
  const open = snapshot.children.form?.getSnapshot();
  if (open) return formView(open, settings);
  const { form = null, values = {} } = snapshot.context.current ?? {};
  return { status: statusOf(snapshot), form, field: null, values };
}

/** The view of a running form machine. */
export function formView(
  { value, context }: { value: unknown; context: FormContext },
  settings: DialogueSettings,
): AssistantView {
  const { values, next } = standingOf(context, settings);
  const status: AssistantView['status'] = Object(value).waiting ?? 'working';
  return { status, form: context.form, field: status === 'asking' ? (next?.name ?? null) : null, values };
}

function statusOf({ value }: AssistantSnapshot): AssistantView['status'] {
  if (typeof value === 'string') return value === 'handedOff' ? 'handed_off' : 'working';
  if ('closed' in value) return value.closed;
  return value.waiting === 'failed' ? 'failed' : 'asking';
}

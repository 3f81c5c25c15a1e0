/** What `verify` needs to know of a flow beyond its machine and its schemas. */
export interface Exploration<TContext = unknown> {
  /** One sample of each kind of message that the machine tells apart. */
  messages: string[];
  /** What makes two contexts the same state: leave out text, ids and time. */
  key?(context: TContext): unknown;
}

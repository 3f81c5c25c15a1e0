/** An embedding model from any AI SDK provider, such as `openai.embedding('text-embedding-3-small')`. */
export interface EmbeddingModelOption {
  readonly specificationVersion: 'v2' | 'v3' | 'v4';
  readonly provider: string;
  readonly modelId: string;
  doEmbed(options: never): PromiseLike<unknown>;
}

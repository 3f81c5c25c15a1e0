/** The tokens of one request; zero where the server gave no count. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

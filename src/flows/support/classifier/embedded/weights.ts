/** The trained model in base64: the keys, then their rows of weights. The build fills in the compiled module. */
export const weights: string = '';

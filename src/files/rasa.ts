/** Whether a text is Rasa's training data, in its YAML, Markdown or JSON form. People who move from Rasa try it first. */
export function isRasaTrainingData(text: string): boolean {
  return /^(?:nlu:[ \t]*(?:#.*)?$|## intent:)|^[ \t{]*"rasa_nlu_data"/m.test(text);
}

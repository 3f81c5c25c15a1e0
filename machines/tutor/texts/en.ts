export const en = {
  askTopic: 'Which Python topic would you like to practise?',
  unknownTopic: 'I found none of my topics in that. I have questions on {topics}. Which would you like to practise?',
  listSeparator: ', ',
  notPython: 'I can only help with Python topics. Which one would you like to practise?',
  topicTooLong: 'That is too long for a topic. Name it in a few words.',
  couldNotPrepare: 'Sorry, I could not prepare five questions on that. Try again, or choose another topic.',
  noRound: 'No round is under way. Name a Python topic to start one.',
  roundStarts: 'Topic: {topic}. Pass five questions to finish it. /help lists the commands.',

  question: 'Question {number} of {total}\n{question}',
  couldNotShow: 'Sorry, I could not load the question. Send /resume to try again.',
  right: 'Correct. {feedback}',
  wrong: 'Not yet. {feedback}',
  tryAgain: 'Try again.',
  offerHelp: 'Try again, or send /hint for a hint, or /replace for another question.',
  couldNotGrade: 'Sorry, I could not grade that answer, so it does not count. Please send it again.',

  hint: 'Hint {number} of {total}: {hint}',
  noMoreHints: 'That was the last hint. /replace gives you another question.',
  noHints: 'This question has no hints. /replace gives you another question.',
  replaced: 'Here is another question in its place.',
  noReplacement: 'I have no other question on this topic, so this one stays. /hint may help, and /quit ends the round.',
  couldNotReplace: 'Sorry, I could not prepare another question, so this one stays.',
  paused: 'The round is paused, and nothing is graded. Send /resume to go on.',
  topicRefused: 'A round is under way, and your progress is kept. Finish it, or /quit first, to change the topic.',
  quit: 'The round is over, and your answers are kept. Which Python topic would you like to practise next?',
  roundProgress: 'This round: {passed} of {total} passed.',
  topicProgress: '{topic}: {passed} of {attempts} answers right; rounds finished: {roundsFinished}',
  noProgress: 'You have not answered a question yet. Name a Python topic to start.',
  couldNotRead: 'Sorry, I could not look that up. Please try again.',
  help: `Name a topic, then pass its five questions. At any time:
/hint        the next hint
/replace     another question in place of this one
/pause       take a break
/resume      show the question and go on
/progress    your results so far
/quit        leave the round
/topic NAME  start a topic, between rounds
/help        this list`,

  roundFinished: 'That makes five: you have finished this topic. Well done!',
  suggestTopic: 'Shall we go on with {topic}? You can also name another topic.',
  askNextTopic: 'Name a topic when you want another round.',
  yes: 'Yes',
  no: 'No, thanks',
  farewell: 'Good work today. Name a topic whenever you want another round.',

  outputMatches: 'That is what it prints.',
  outputDiffers: 'That is not what it prints. Follow the code line by line, and send only its output.',
  outputCaseDiffers: 'Very close: check the capital letters.',
  outputLayoutDiffers: 'Very close: check the spaces, commas and quotes, and where each line ends.',
  runPassed: 'Your code passed every test.',
  wrongValue: '`{call}` should give `{expected}`, but your code gave `{actual}`.',
  printedInstead: 'Your code prints its result. Use `return` to hand it back.',
  gaveNone: 'A function gives `None` when it ends without reaching a `return` with a value.',
  notPlainData: '`{call}` should give `{expected}`, but your code gave an object of type `{type}`.',
  raised: 'Your code stopped with `{error}`.',
  unreadable: 'Python could not read your code: `{error}`.',
  fullWidth:
    'Your code has the full-width `{character}` where Python needs `{ascii}`. Switch your keyboard to English.',
  timeout: 'Your code ran too long. Look for a loop that never ends.',
  memory: 'Your code used too much memory. Look for something that grows without end.',
  tooMuchOutput: 'Your code printed too much. Look for a `print` in a loop that never ends.',
  readsInput: 'Your code calls `input()`, but nobody types here. Use the values that the question gives.',
  exits: 'Your code exits before it can be tested. Take out the `exit()`.',
  atLine: 'Line {line}: `{source}`',
  duringCall: 'It happened in the test `{call}`.',
  tipUndefined: 'Send the whole code, and use exactly the names that the question gives.',
  tipName: 'Check the spelling, and that the name gets a value before this line. Text needs quotes.',
  tipIndex: 'Indexes start at 0, so the last is one less than the length.',
  tipKey: 'That key is not in there. Test with `in`, or use `.get()` on a dictionary.',
  tipType: 'Check the type of each value, and how many arguments each call takes.',
  tipAttribute: 'Check the spelling, and that the value has the type that you expect.',
  tipZeroDivision: 'Deal with a divisor of zero before you divide.',
  tipRecursion: 'The function keeps calling itself. It needs a case in which it stops.',
  tipIndentation: 'After a line that ends in a colon, indent the block, each line by the same four spaces.',
  tipSyntax: 'Look for a missing colon, bracket or quote, and send only code.',
};

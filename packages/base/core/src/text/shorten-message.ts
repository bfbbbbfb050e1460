const LONGEST_MESSAGE = 1000;

/** A message cut to a readable length, whatever it quotes. Its start gives the subject and its end the remedy. */
export function shortenMessage(message: string): string {
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, 200)}…${message.slice(-300)}` : message;
}

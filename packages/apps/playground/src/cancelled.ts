/** The rejection of something that the user called off. It is not worth showing. */
export class Cancelled extends Error {}

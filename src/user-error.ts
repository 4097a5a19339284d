/** A wrong call or a bad file. The message names the cause and the fix, and is shown as it is. */
export class UserError extends Error {}

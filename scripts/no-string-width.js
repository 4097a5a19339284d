// The page lays out no terminal, and the real package needs a newer Safari than ours.
export default (text) => text.length;

/** Elements are made here alone, and words go into them only as text. */

type Attributes = Record<string, string | number>;
type Child = Node | string;

function filled<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export const html = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => filled(document.createElement(tag), attributes, children);

export const svg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export function button(kind: string, label: string, onPress: () => void): HTMLButtonElement {
  const made = html('button', { type: 'button', class: kind }, label);
  made.addEventListener('click', onPress);
  return made;
}

/** A screen reader tells a live region again whenever it is written to. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** One of the host's files. They lie under the link, which ends with the secret. */
export const fileAt = (name: string): string => `${location.pathname}/${name}`;

export const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

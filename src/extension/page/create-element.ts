/** Creates an element. Strings in `children` become text nodes, so they are never parsed as HTML. */
export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string | false)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false));
  return element;
}

export function createButton(label: string, onClick: () => void, attributes = {}): HTMLButtonElement {
  const button = createElement('button', { type: 'button', ...attributes }, label);
  button.addEventListener('click', onClick);
  return button;
}

/** Uses a constructed style sheet, since in Firefox the page's Content Security Policy can block a `style` element. */
export function attachStyledShadow(host: Element, css: string): ShadowRoot {
  const root: ShadowRoot & { wrappedJSObject?: ShadowRoot } = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  // Firefox exposes this array to a content script only on the page's own wrapper.
  (root.wrappedJSObject ?? root).adoptedStyleSheets.push(sheet);
  return root;
}

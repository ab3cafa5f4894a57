// A page translator puts elements in place of text nodes, while Lit goes on writing to the nodes.

/** Puts each such node back, empty, beside its translation, which goes when the node gets new text. */
export function outliveTranslators(root: ShadowRoot): void {
  const translations = new WeakMap<Node, Element>();
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling } of records) {
      if (type === 'characterData') translations.get(target)?.remove();
      const [text] = removedNodes;
      const other = addedNodes[0] ?? (previousSibling?.nodeName === 'FONT' && previousSibling);
      if (!(text instanceof Text && other instanceof HTMLElement) || other.isContentEditable)
        continue;
      text.replaceWith(text.data); // it may have been moved into the translation
      text.data = '';
      other.before(text);
      translations.set(text, other);
    }
    observer.takeRecords(); // our own changes
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

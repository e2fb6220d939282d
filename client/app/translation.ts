const isStandIn = (node: Node | null): node is HTMLElement => node?.nodeName === 'FONT';

/**
 * A browser that translates a page swaps each text node for a `<font>`, and Preact goes on writing to the node that
 * was taken out, so the page freezes. This puts such a node back when it changes, to be translated again.
 */
export function keepUpUnderTranslation(root: Node): void {
  const standIns = new WeakMap<Node, HTMLElement>();
  const taken = new WeakSet<Node>();

  const restorer = new MutationObserver((changes) => {
    for (const { target } of changes) standIns.get(target)?.replaceWith(target);
  });

  new MutationObserver((changes) => {
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      for (const text of removedNodes) {
        if (!(text instanceof Text)) continue;
        const standIn = [...addedNodes, previousSibling, nextSibling]
          .filter(isStandIn)
          .find((each) => !taken.has(each));
        if (!standIn) continue;
        taken.add(standIn);
        standIns.set(text, standIn);
        restorer.observe(text, { characterData: true });
      }
    }
  }).observe(root, { childList: true, subtree: true });
}

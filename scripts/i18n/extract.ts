import { parseSync, Visitor, type ESTree } from 'vite';
import type { Message } from '../../shared/i18n/message.ts';

export interface Extracted {
  messages: Message[];
  /** Calls that could never be translated */
  faults: string[];
}

/** The English that an argument may come to: `a ? 'One' : TABLE[b] ?? 'Two'` gives both. */
function textsIn(node: ESTree.Argument | undefined, refuse: (fault: string) => void): string[] {
  switch (node?.type) {
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap((each) => textsIn(each, refuse));
    case 'LogicalExpression':
      return [node.left, node.right].flatMap((each) => textsIn(each, refuse));
    case 'ParenthesizedExpression':
      return textsIn(node.expression, refuse);
    case 'TemplateLiteral':
      refuse('A message is a quoted string, with {placeholders} for its values.');
      return [];
    default:
      return [];
  }
}

function contextIn(node: ESTree.Argument | undefined, refuse: (fault: string) => void): string | undefined {
  for (const property of node?.type === 'ObjectExpression' ? node.properties : []) {
    if (property.type !== 'Property' || property.key.type !== 'Identifier') continue;
    if (property.key.name !== 'context') continue;
    if (property.value.type === 'Literal') return String(property.value.value);
    refuse('A context is a quoted string.');
  }
  return undefined;
}

/** Finds the calls of `t` and `msg` in one file. */
export function extract(file: string, code: string): Extracted {
  const found: Extracted = { messages: [], faults: [] };
  if (!/\b(t|msg)\(/.test(code)) return found;
  let depth = 0;
  const enter = (): void => void depth++;
  const leave = (): void => void depth--;

  new Visitor({
    ArrowFunctionExpression: enter,
    FunctionDeclaration: enter,
    FunctionExpression: enter,
    'ArrowFunctionExpression:exit': leave,
    'FunctionDeclaration:exit': leave,
    'FunctionExpression:exit': leave,
    CallExpression({ callee, arguments: [said, values], start }) {
      if (callee.type !== 'Identifier' || (callee.name !== 't' && callee.name !== 'msg')) return;
      const refuse = (fault: string): void =>
        void found.faults.push(`${file}:${code.slice(0, start).split('\n').length}: ${fault}`);
      if (callee.name === 't' && depth === 0) refuse('Outside a function no language is known yet. Use msg.');
      const context = contextIn(values, refuse);
      found.messages.push(...textsIn(said, refuse).map((text) => ({ text, context })));
    },
  }).visit(parseSync(file, code).program);
  return found;
}

// Finds the built-ins, DOM members and HTML that TypeScript uses and the oldest browsers lack.
// It goes by types, without which a linter cannot tell whose method is being called.
import ts from "typescript";
import { isKnown, isTooNew } from "./support";

/** What the data calls those of TypeScript's interfaces that it names otherwise. */
const ALIASES: Record<string, string> = { IteratorObject: "Iterator", Uint8Array: "TypedArray" };

/** A type's name and those of its ancestors. The data lists a mixin's members under each class that has them. */
function lineage(type: ts.Type, checker: ts.TypeChecker): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => lineage(part, checker));
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  const name = symbol.name.replace(/^Readonly|Constructor$/, "");
  return [name, ALIASES[name] ?? [], ...bases.map((base) => lineage(base, checker))].flat();
}

const pathsOf = (name: string) => [
  `api.${name}`,
  `javascript.builtins.${name}`,
  `javascript.builtins.Intl.${name}`,
];

/** The places where the data may list what this node uses, most specific first. */
function candidates(node: ts.Node, program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol?: ts.Symbol) =>
    symbol?.declarations?.some((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));

  function member(owner: ts.Node, name: string) {
    const type = checker.getTypeAtLocation(owner).getNonNullableType();
    if (!isBuiltIn(checker.getApparentType(type).getProperty(name))) return [];
    // A DOM class's static members are on an unnamed type, so the expression names them.
    const owners = [...lineage(type, checker), ...(ts.isIdentifier(owner) ? [owner.text] : [])];
    return owners.flatMap(pathsOf).flatMap((path) => [`${path}.${name}`, `${path}.${name}_static`]);
  }

  if (ts.isPropertyAccessExpression(node)) return member(node.expression, node.name.text);
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
    return member(node.parent, (node.propertyName ?? node.name).getText());
  if (ts.isJsxOpeningLikeElement(node)) return [`html.elements.${node.tagName.getText()}`];
  if (ts.isJsxAttribute(node)) {
    const [tag, name] = [node.parent.parent.tagName.getText(), node.name.getText().toLowerCase()];
    if (!isKnown(`html.elements.${tag}`)) return [];
    const event = `api.Element.${name.replace(/^on/, "")}_event`;
    return [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`, event];
  }
  if (!ts.isIdentifier(node) || (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node))
    return [];
  const symbol = checker.getSymbolAtLocation(node);
  const isGlobal =
    symbol && symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function) && isBuiltIn(symbol);
  return isGlobal ? [...pathsOf(node.text), `api.Window.${node.text}`] : [];
}

export function tooNewInScript(file: ts.SourceFile, program: ts.Program): string[] {
  const found = new Set<string>();
  function visit(node: ts.Node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    const feature = candidates(node, program).find(isKnown);
    if (feature && isTooNew(feature)) found.add(feature);
    ts.forEachChild(node, visit);
  }
  visit(file);
  return [...found];
}

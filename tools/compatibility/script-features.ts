import type { Identifier } from '@mdn/browser-compat-data';
import ts from 'typescript';
import { COMPAT_DATA, findUnsupportedBrowsers, type FeatureUse, type Versions } from './support.ts';

const { api } = COMPAT_DATA;

const findFeature = (owner: string, member: string): Identifier | undefined =>
  api[owner]?.[member] ?? api[owner]?.[`${member}_static`];

/** Returns the declared Web API names that one of `versions` lacks. Resolving only these avoids a full type check. */
export function listUnsupportedNames(program: ts.Program, versions: Versions): Set<string> {
  const checker = program.getTypeChecker();
  const names = Object.entries(api).flatMap(([owner, feature]) => {
    const symbol = checker.resolveName(owner, undefined, ts.SymbolFlags.Type | ts.SymbolFlags.Value, false);
    return [[owner, feature] as const, ...Object.entries(feature)]
      .filter(
        ([, entry]) =>
          symbol && findUnsupportedBrowsers({ feature: entry as Identifier, file: '' }, versions).length > 0,
      )
      .map(([name]) => name.replace(/_static$/, ''));
  });
  return new Set(names);
}

/** MDN lists a mixin's members under each interface that includes it, so base types are candidates too. */
const listTypeNames = (type: ts.Type): string[] =>
  type.symbol ? [type.symbol.name, ...(type.getBaseTypes() ?? []).flatMap(listTypeNames)] : [];

/** Returns each use, in `file`, of a Web API global or member in `names`. `lib` in tsconfig.json limits the language's own. */
export function findScriptFeatures(
  program: ts.Program,
  file: ts.SourceFile,
  names: ReadonlySet<string>,
): FeatureUse[] {
  const checker = program.getTypeChecker();
  const uses: FeatureUse[] = [];

  function addUse(node: ts.Identifier, receiver?: ts.Expression): void {
    if (!names.has(node.text)) return;
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    if (!declarations.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile())))
      return;
    const type =
      receiver && checker.getApparentType(checker.getTypeAtLocation(receiver).getNonNullableType());
    const owners = type ? [...listTypeNames(type), receiver.getText()] : ['Window'];
    const owner = owners.find((name) => findFeature(name, node.text));
    const feature = owner ? findFeature(owner, node.text) : !receiver && api[node.text];
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    if (feature)
      uses.push({ name: receiver ? `${owner}.${node.text}` : node.text, feature, file: file.fileName, line });
  }

  function visitNode(node: ts.Node): void {
    if (ts.isPartOfTypeNode(node) || ts.isImportDeclaration(node)) return;
    if (ts.isPropertyAccessExpression(node)) {
      // `a.b?.()` tests for the feature.
      const isGuarded =
        ts.isCallExpression(node.parent) && node.parent.expression === node && node.parent.questionDotToken;
      if (ts.isIdentifier(node.name) && !isGuarded) addUse(node.name, node.expression);
      visitNode(node.expression);
    } else if (ts.isIdentifier(node)) {
      if (node.text in api || node.text in api.Window) addUse(node);
    } else ts.forEachChild(node, visitNode);
  }

  visitNode(file);
  return uses;
}

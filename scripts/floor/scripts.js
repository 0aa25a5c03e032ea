// The bundler lowers syntax to the floor. This checks what it can't: the globals and members that the code uses.
import ts from 'typescript';
import { data, faultsOf } from './support.js';

const { api, javascript } = data;

/** Each is used only where it is there, and the code says how it does without. */
const GUARDED = ['ElementInternals.states', 'Navigator.share'];

const ownerNamed = (name) => api[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name];

/** TypeScript declares some members on mixins and read-only views, which the data files under the real interface. */
function namesOf(checker, type) {
  const apparent = checker.getApparentType(checker.getNonNullableType(type));
  const bases = apparent.isUnionOrIntersection()
    ? apparent.types
    : ((apparent.target ?? apparent).getBaseTypes() ?? []);
  const name = apparent.symbol?.name.replace(/^Readonly|Constructor$/, '');
  return [name, ...bases.flatMap((base) => namesOf(checker, base))];
}

function featureOf(checker, node) {
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
    return [text, ownerNamed(text) ?? api.Window[text] ?? api[text]];
  const owners = [
    parent.expression.getText(),
    ...namesOf(checker, checker.getTypeAtLocation(parent.expression)),
  ];
  for (const owner of owners) {
    const members = ownerNamed(owner);
    const feature = members?.[`${text}_static`] ?? members?.[text];
    if (feature) return [`${owner}.${text}`, feature];
  }
  return [text];
}

export function scriptFaults(
  paths,
  options = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys).options,
) {
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const isBuiltIn = (node) =>
    checker
      .getSymbolAtLocation(node)
      ?.declarations?.some((found) => program.isSourceFileDefaultLibrary(found.getSourceFile()));
  const faults = [];
  for (const path of paths) {
    const visit = (node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      if (ts.isIdentifier(node) && isBuiltIn(node)) {
        const [name, feature] = featureOf(checker, node);
        if (!GUARDED.includes(name))
          faults.push(...faultsOf(name, feature).map((fault) => `${path}: ${fault}`));
      }
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(path));
  }
  return faults;
}

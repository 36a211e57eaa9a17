// A compiler transform that inlines functions whose doc comment ends in `@inline`. AssemblyScript's own decorator is
// not valid TypeScript on a plain function, so the linter and editors could not read a file that used it.
import { Node } from "assemblyscript";

const TAGGED = /@inline\s*\*\/\s*$/;

export default class InlineTag {
  /** @param {import("assemblyscript").Parser} parser */
  afterParse({ sources }) {
    for (const { statements, text } of sources) {
      for (const statement of statements) {
        const { range } = statement;
        if (!TAGGED.test(text.slice(Math.max(0, range.start - 20), range.start))) continue;
        const decorator = Node.createDecorator(Node.createIdentifierExpression("inline", range), null, range);
        /** @type {import("assemblyscript").FunctionDeclaration} */ (statement).decorators = [decorator];
      }
    }
  }
}

/** All but the searches for single paths, and what those are built on. */
const ROOMY_PARTS = /^assembly\/(crowd|any-angle|route|storage|analysis|prepared|generate|query|field|moves|runner)\//;
/** In characters. A call takes as much room as a body this short. */
const SHORT_BODY = 70;

/** For the whole engine, from which a page can drop nothing: those parts inline only their short functions. */
export class InlineLess {
  /** @param {import("assemblyscript").Parser} parser */
  afterParse({ sources }) {
    const statements = sources
      .filter(({ normalizedPath }) => ROOMY_PARTS.test(normalizedPath))
      .flatMap((source) => source.statements);
    for (const declaration of statements.flatMap(
      (statement) => /** @type {any} */ (statement).members ?? [statement],
    )) {
      const { body } = declaration;
      if (body && body.range.end - body.range.start > SHORT_BODY)
        declaration.decorators =
          declaration.decorators?.filter((/** @type {any} */ { name }) => name.text !== "inline") ?? null;
    }
  }
}

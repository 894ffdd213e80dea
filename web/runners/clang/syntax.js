// The page's parser of C and C++: tree-sitter. `horsepath.cli.compilers` does the same on the command line.

import { Language, Parser } from "web-tree-sitter";

/** @param {Record<string, Uint8Array>} files the runtime and the two grammars, as WebAssembly */
export function parserOf(files) {
  const started = Parser.init({ wasmBinary: files["parser/runtime"], locateFile: () => "" });
  /** @type {Record<string, Promise<Language>>} */
  const grammars = {};

  /** The nodes of `text`, as `horsepath.programs.source.parsing.FlatNode` has them.
   * @param {string} language @param {string} text */
  return async (language, text) => {
    await started;
    grammars[language] ??= Language.load(files[`parser/${language}`]);
    const parser = new Parser().setLanguage(await grammars[language]);
    const tree = /** @type {import("web-tree-sitter").Tree} */ (parser.parse(text));
    const cursor = tree.walk();
    const rows = [];
    for (let depth = 0; depth >= 0; ) {
      const { nodeType, currentFieldName, startIndex, endIndex, nodeIsNamed } = cursor;
      rows.push([depth, nodeType, currentFieldName ?? "", startIndex, endIndex, nodeIsNamed]);
      if (cursor.gotoFirstChild()) depth++;
      else while (!cursor.gotoNextSibling() && --depth >= 0) cursor.gotoParent();
    }
    for (const each of [cursor, tree, parser]) each.delete();
    return rows;
  };
}

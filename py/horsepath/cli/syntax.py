"""The command line's parser of C and C++: tree-sitter's Python bindings."""

from horsepath.programs.source.parsing import Row

__all__ = ["syntax_rows"]


def syntax_rows(grammar: str, text: str) -> list[Row]:
    """Return the nodes of `text`. web/runners/clang/syntax.js does the same in the page."""
    import tree_sitter_c
    import tree_sitter_cpp
    from tree_sitter import Language, Parser

    language = Language((tree_sitter_c if grammar == "c" else tree_sitter_cpp).language())
    cursor, rows, depth = Parser(language).parse(text.encode()).walk(), [], 0
    while node := cursor.node:
        field = cursor.field_name or ""
        rows.append((depth, node.type, field, node.start_byte, node.end_byte, node.is_named))
        if cursor.goto_first_child():
            depth += 1
            continue
        while not cursor.goto_next_sibling():
            if not cursor.goto_parent():
                return rows
            depth -= 1
    return rows

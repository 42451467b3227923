"""Going back: undo and redo, and deciding stored commands again."""

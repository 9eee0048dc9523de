"""The named rules, by the question that they answer. docs/rules.md lists them."""

"""The operators and functions of XPath 3.1 that elementpath gets wrong, on plain atomic values.

They follow https://www.w3.org/TR/xpath-31/ and https://www.w3.org/TR/xpath-functions-31/.
`xpath31_mends` puts them in the place of elementpath's own.
"""

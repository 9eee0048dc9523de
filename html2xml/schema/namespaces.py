"""Expanded names, `{namespace}local`, and the namespaces that schemas know."""

XML = "http://www.w3.org/XML/1998/namespace"
XS = "http://www.w3.org/2001/XMLSchema"
XSI = "http://www.w3.org/2001/XMLSchema-instance"


def local_name(name: str) -> str:
    """`b` of `{a}b`."""
    return name.rpartition("}")[2]


def namespace_of(name: str) -> str:
    """`a` of `{a}b`, or nothing."""
    return name.rpartition("}")[0][1:]

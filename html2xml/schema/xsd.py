"""The XSD 1.0 writer. Types are named, so the schema is flat however deep the samples are."""

from collections.abc import Iterator, Mapping
from itertools import count

from html2xml.schema.content import Group, Particle
from html2xml.schema.context import Context
from html2xml.schema.datatypes import STRING, UNSEEN, Datatype, joined, of_kinds
from html2xml.schema.declaration import Declaration, Outline, declare, too_wide
from html2xml.schema.namespaces import XML, XS, local_name, namespace_of
from html2xml.schema.survey import Survey
from html2xml.schema.xsd_file import SchemaFile, tag

# These hold wording, even where every sample of it is a year.
TEXT_ATTRIBUTES = frozenset(["label", "title", "note"])

# A wildcard spares the schema an import of xml.xsd, which validators look for on the network.
_XML_ATTRIBUTES = f'<xs:anyAttribute namespace="{XML}" processContents="skip"/>'
_ANY_CHILDREN = tag("sequence", inner=['<xs:any minOccurs="0" maxOccurs="unbounded"/>'])


def write_xsd(
    survey: Survey, prefixes: Mapping[str, str], stem: str
) -> tuple[str, dict[str, str], list[str]]:
    """The schema, the files that it imports by name, and the warnings.

    An XSD takes a file for each namespace. The first root's is the main one, and the others are
    `STEM.PREFIX.xsd`, with the prefix that `prefixes` gives the namespace where it can be used.
    """
    attributes = _global_attributes(survey)
    types = {name: c for name, c in survey.types.items() if namespace_of(name) != XS}
    namespaces = list(dict.fromkeys(map(namespace_of, [*survey.elements, *types, *attributes])))
    prefixes = _usable_prefixes(namespaces, prefixes)
    files = {
        namespace: SchemaFile(namespace, prefixes, map(local_name, types))
        for namespace in namespaces
    }
    writers = {namespace: _Writer(file) for namespace, file in files.items()}
    for name, context in types.items():
        writers[namespace_of(name)].define(context.current(), local_name(name))
    for name, context in survey.elements.items():
        writers[namespace_of(name)].declare_element(context.current())
    for name, datatype in attributes.items():
        file = files[namespace_of(name)]
        written = f' name="{local_name(name)}" type="{file.simple_type(datatype)}"'
        file.declarations += tag("attribute", written)

    main, *others = files.values()
    main.imports = dict.fromkeys(namespaces)
    locations = {file.namespace: f"{stem}.{prefixes[file.namespace]}.xsd" for file in others}
    imported = {locations[file.namespace]: file.text(locations) for file in others}
    warnings = [warning for writer in writers.values() for warning in writer.warnings]
    warnings += too_wide([name for writer in writers.values() for name in writer.wide])
    return main.text(locations), imported, warnings


def _global_attributes(survey: Survey) -> dict[str, Datatype]:
    attributes: dict[str, Datatype] = {}
    for context in survey:
        for name, datatype in context.attributes.items():
            if namespace_of(name) not in ("", XML):
                attributes[name] = joined(attributes.get(name, UNSEEN), datatype)
    return attributes


def _usable_prefixes(namespaces: list[str], wanted: Mapping[str, str]) -> dict[str, str]:
    """A prefix for each namespace. They go into file names, so case does not tell them apart."""
    prefixes, taken = {}, {"xs"}
    numbered = (f"ns{n}" for n in count(1))
    for namespace in namespaces:
        prefix = wanted.get(namespace, "") if namespace else "local"
        while not prefix or prefix.casefold() in taken:
            prefix = next(numbered)
        prefixes[namespace] = prefix
        taken.add(prefix.casefold())
    return prefixes


class _Writer:
    """Writes the elements of one namespace, and the types of all that is local to them."""

    def __init__(self, file: SchemaFile) -> None:
        self.file = file
        self.warnings: dict[str, None] = {}
        self.wide: dict[str, None] = {}
        self._types: dict[Context, str] = {}
        self._open: dict[Context, str] = {}
        """The types being written, each with its name if a recursion has already needed it."""
        self._declarations: dict[tuple[Outline, ...], Declaration] = {}

    def declare_element(self, context: Context) -> None:
        """Add a top-level element."""
        self.define(context)
        self.file.declarations += tag("element", self._name_and_type(context))

    def define(self, top: Context, name: str = "") -> None:
        """Write the type of `top` after those of its children, so that equal ones are found."""
        if top in self._types:
            return
        self._open[top] = name
        stack = [(top, _local_children(top))]
        while stack:
            context, children = stack[-1]
            for child in children:
                if child not in self._types and child not in self._open:
                    self._open[child] = ""
                    stack.append((child, _local_children(child)))
                    break
            else:
                self._types[context] = self._type(context)
                del self._open[context]
                stack.pop()

    def _type(self, context: Context) -> str:
        name = local_name(context.name)
        if context.retyped:
            self.warnings[f"<{name}> has xsi:type; where it has none, it may hold anything"] = None
            return "xs:anyType"
        declaration = self._declaration(context)
        attributes = self._attributes(context, declaration)
        if declaration.wide:
            self.wide[name] = None
            body = _ANY_CHILDREN + attributes
        elif content := declaration.content:
            if isinstance(content.term, str):
                content = Particle(Group((content,)))
            body = self._particle(context, content) + attributes
        elif declaration.has_text:
            base = self.file.simple_type(context.text)
            if not attributes and not self._open[context]:
                return base
            body = tag("simpleContent", inner=tag("extension", f' base="{base}"', attributes))
        else:
            body = attributes
        mixed = declaration.has_text and bool(context.children)
        return self.file.complex_type(f"{name}Type", mixed, body, self._open[context])

    def _declaration(self, context: Context) -> Declaration:
        key = tuple(context.outlines)
        if key not in self._declarations:
            self._declarations[key] = declare(key)
        return self._declarations[key]

    def _particle(self, context: Context, particle: Particle) -> list[str]:
        term = particle.term
        occurs = ' minOccurs="0"' if particle.optional else ""
        occurs += ' maxOccurs="unbounded"' if particle.repeated else ""
        if isinstance(term, Group):
            inner = [line for member in term.members for line in self._particle(context, member)]
            return tag("choice" if term.choice else "sequence", occurs, inner)
        if context.is_global(term):
            return tag("element", f' ref="{self.file.reference(term)}"{occurs}')
        form = "" if namespace_of(term) == self.file.namespace else ' form="unqualified"'
        return tag("element", self._name_and_type(context.child(term)) + form + occurs)

    def _name_and_type(self, context: Context) -> str:
        name = local_name(context.name)
        if context in self._open:
            self._open[context] = self._open[context] or self.file.new_name(f"{name}Type")
            type_name = self.file.own(self._open[context])
        else:
            type_name = self._types[context]
        nillable = ' nillable="true"' if context.nillable else ""
        return f' name="{name}" type="{type_name}"{nillable}'

    def _attributes(self, context: Context, declaration: Declaration) -> list[str]:
        lines, wildcard = [], []
        for name, required in declaration.attributes.items():
            use = ' use="required"' if required else ""
            if namespace_of(name) == XML:
                wildcard = [_XML_ATTRIBUTES]
            elif namespace_of(name):
                lines += tag("attribute", f' ref="{self.file.reference(name)}"{use}')
            else:
                type_name = self.file.simple_type(_plausible(name, context.attributes[name]))
                lines += tag("attribute", f' name="{name}" type="{type_name}"{use}')
        return lines + wildcard


def _local_children(context: Context) -> Iterator[Context]:
    return (context.child(name) for name in context.children if not context.is_global(name))


def _plausible(attribute: str, datatype: Datatype) -> Datatype:
    if attribute in TEXT_ATTRIBUTES:
        return STRING
    if attribute == "value" and "integer" in datatype.kinds:
        return joined(datatype, of_kinds("decimal"))
    return datatype

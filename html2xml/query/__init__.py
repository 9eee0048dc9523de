"""XPath, XQuery and XSLT over XML, and SELECT over content trees."""

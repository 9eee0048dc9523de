from html2xml.tree.notation import long_name as long_name

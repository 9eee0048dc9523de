"""`python -m html2xml`."""

from html2xml.cli import main

if __name__ == "__main__":
    main()

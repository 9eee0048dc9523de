"""`python -m html2xml`."""

from html2xml.cli import run

if __name__ == "__main__":
    run()

"""The `html2xml` program, and `python -m html2xml`."""

import gc

_NEW_OBJECTS_PER_COLLECTION = 100_000
"""Python's few hundred make it search the modules for cycles again and again as they load."""


def run() -> None:
    """It does not return."""
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
    from html2xml import cli

    cli.run()


if __name__ == "__main__":
    run()

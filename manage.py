#!/usr/bin/env python
"""The same commands as `spades`, from a checkout."""

import sys

from spades_site.cli import main

if __name__ == "__main__":
    sys.exit(main())

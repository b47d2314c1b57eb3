import sys

from spades_site.cli import main

sys.exit(main())

import io
import sys

from lessons.core.report import main

# Windows writes to a pipe in a code page that has no suit symbols.
if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(encoding="utf-8")
raise SystemExit(main())

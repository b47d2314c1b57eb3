import os
from importlib.util import find_spec

# Without PyTorch these tests are left out, but in CI they must fail.
if not (find_spec("torch") or os.environ.get("CI")):
    collect_ignore_glob = ["test_*.py"]

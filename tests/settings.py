"""The site's own settings, on a throwaway data folder whatever the environment says."""

import atexit
import os
import shutil
import tempfile
from importlib import import_module
from pathlib import Path

_folder = tempfile.mkdtemp(prefix="spades-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["SPADES_DATA_DIR"] = _folder
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / ".numba_cache"))
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "SPADES_HTTPS", "ALLOWED_HOSTS", "DEBUG"):
    os.environ.pop(_name, None)

_site = vars(import_module("spades_site.settings"))
vars().update({name: value for name, value in _site.items() if name.isupper()})
# A file, as in production: an in-memory database can't be shared between threads safely.
_site["DATABASES"]["default"]["TEST"] = {"NAME": str(Path(_folder) / "test.sqlite3")}
# Nothing here has to survive a power cut. The tests of real servers keep the real setting.
_site["DATABASES"]["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

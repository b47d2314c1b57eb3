"""Safe with no configuration. docs/deploy.md lists what the environment can change."""

from pathlib import Path

from spades_site import environment
from spades_site.environment import number, switch, text

PACKAGE = Path(__file__).resolve().parent
DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = switch("DEBUG")
ALLOWED_HOSTS = environment.allowed_hosts()

INSTALLED_APPS = [
    "spades_site",
    "spades_site.reference",
    "lessons",
    "lessons.classes",
    "lessons.studio",
    "lessons.hands",
    "lessons.puzzles",
    "lessons.today",
    "lessons.glossary",
    "play.ratings",
    "play.analysis",
    "play.review",
    "play.compare",  # After the reviews: a guest's imports must be merged before their tries.
    "play.web",
    "play",
    "axes",
    "django_htmx",
    "servestatic",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
# Static files are answered before any of these, in pages.py.
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    # Before the session and CSRF, so that a repeat gets the cookies that they set.
    "play.web.repeats.RepeatMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
    "play.web.release.ReleaseMiddleware",
    "play.web.time_zones.TimeZoneMiddleware",
    "play.web.refusals.RefusalMiddleware",
]
ROOT_URLCONF = "spades_site.urls"
ASGI_APPLICATION = "spades_site.asgi.application"

# A wheel carries the templates inside this package; a checkout has them at the top.
_TEMPLATES = PACKAGE / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_TEMPLATES if _TEMPLATES.is_dir() else PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "play.web.release.context",
                "spades_site.menu.context",
            ],
        },
    },
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CHANNEL_LAYERS = {"default": environment.channel_layer()}
#: Whether the database and the channel layer can be shared between processes.
SHARED_SERVICES = DATABASES["default"]["ENGINE"] == environment.POSTGRESQL and bool(
    text("REDIS_URL")
)

LANGUAGE_CODE = "en"
USE_I18N = False
TIME_ZONE = environment.time_zone()

STATIC_URL = "/static/"
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "play.web.release.ReleaseFinder",
]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "play.web.release.ReleaseStorage"},
}
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_AUTOREFRESH = DEBUG

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
PASSWORD_HASHERS = ["spades_site.accounts.passwords.QueuedHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
# The session cookie is all that ties guests to their progress.
SESSION_COOKIE_AGE = 365 * 24 * 3600

# Name and address together, so that one pupil's typing can't lock out a classroom.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 0.25  # hours
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_HANDLER = "spades_site.accounts.lockout.FrugalHandler"
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

MAIL_CONFIGURED = bool(text("EMAIL_URL"))
vars().update(environment.mail())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = text("DEFAULT_FROM_EMAIL", "spades@localhost")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
CSRF_TRUSTED_ORIGINS = environment.trusted_origins()
BEHIND_TLS_PROXY = switch("SPADES_HTTPS")
if BEHIND_TLS_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

MAX_LIVE_TABLES = number("SPADES_MAX_TABLES", 400)
ABSENT_SECONDS = number("SPADES_ABSENT_SECONDS", 20)
TURN_SECONDS = number("SPADES_TURN_SECONDS", 30)
MATCH_WAIT_SECONDS = number("SPADES_MATCH_WAIT_SECONDS", 12)
#: Whether every account may teach classes, or only the Teachers group.
ANYONE_MAY_TEACH = switch("SPADES_ANYONE_MAY_TEACH")
#: Lets the table ask which lessons a player has finished, without importing the lessons app.
LESSONS_TAUGHT = "lessons.progress.lessons_taught"
#: Lets the table ask for a bot's stored reply on a shared deal, in the same way.
SAME_DEAL_REPLY = "play.compare.replies.at_table"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": environment.log_level()},
    "loggers": {"django": {"handlers": [], "level": "NOTSET"}, "numba": {"level": "WARNING"}},
}

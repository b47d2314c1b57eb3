import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from spades_site.single_process import claim_data_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")
pages = get_asgi_application()
claim_data_folder()

from play.live.routing import sockets  # noqa: E402 (it imports models, so Django must be set up)

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})

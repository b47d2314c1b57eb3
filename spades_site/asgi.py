import os

import django
from channels.routing import ProtocolTypeRouter

from spades_site.pages import Pages
from spades_site.single_process import claim_data_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")
django.setup(set_prefix=False)
pages = Pages()
claim_data_folder()

from play.live.routing import sockets  # noqa: E402 (it imports models, so Django must be set up)

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})

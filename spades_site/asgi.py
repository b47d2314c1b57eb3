import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from spades_site.single_process import claim_data_folder

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")
pages = get_asgi_application()
claim_data_folder()

application = ProtocolTypeRouter({"http": pages})

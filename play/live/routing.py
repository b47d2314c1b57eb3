from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from play.live.consumer import TableConsumer
from play.live.origin import same_origin_only

_routes: Any = {
    r"^play/(?P<key>[0-9a-f]{16})/socket/$": TableConsumer.as_asgi(),
    "": WebsocketDenier.as_asgi(),
}
sockets = same_origin_only(
    AuthMiddlewareStack(URLRouter([re_path(route, app) for route, app in _routes.items()]))
)

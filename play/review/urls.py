from django.urls import URLPattern, path

from play.review.views import board, library, reports, sharing


def _readable(start: str, prefix: str) -> list[URLPattern]:
    """The pages that a game's player and the holder of a link both get."""
    hand = f"{start}/<int:number>"
    return [
        path(f"{start}/", reports.game, name=f"{prefix}game"),
        path(f"{start}/record.txt", sharing.export, name=f"{prefix}export"),
        path(f"{hand}/", reports.hand, name=f"{prefix}hand"),
        path(f"{hand}/record.txt", sharing.export, name=f"{prefix}export"),
        path(f"{hand}/play/", board.play_on, name=f"{prefix}play"),
        path(f"{hand}/retry/<int:index>/", board.retry, name=f"{prefix}retry"),
    ]


app_name = "review"
urlpatterns = [
    path("", library.index, name="index"),
    path("import/", library.import_record, name="import"),
    *_readable("shared/<slug:token>", "shared-"),
    *_readable("<slug:key>", ""),
    path("<slug:key>/share/", sharing.share, name="share"),
    path("<slug:key>/<int:number>/share/", sharing.share, name="share"),
    path("<slug:key>/again/", reports.again, name="again"),
    path("<slug:key>/seat/", library.change_seat, name="seat"),
    path("<slug:key>/delete/", library.delete, name="delete"),
]

from django.db import models


class Memo(models.Model):
    """A short-lived note that several server processes share. See `play.web.memos`."""

    key = models.CharField(max_length=64, primary_key=True)
    value = models.JSONField(default=dict)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key

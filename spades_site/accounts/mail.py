"""Reset mails. A failure reaches the operator's log, and tells nobody who has an account."""

import logging
from typing import Any

from django.contrib.auth.forms import PasswordResetForm
from django.core import mail
from django.template.loader import render_to_string

logger = logging.getLogger(__name__)


def can_send() -> bool:
    """Whether the mail server lets us in. It is asked for any address, so all get one answer."""
    try:
        with mail.get_connection():
            return True
    except OSError as error:  # SMTP's and TLS's errors are among these.
        logger.error("No password can be reset: the mail server in EMAIL_URL failed (%s).", error)
        return False


class ResetForm(PasswordResetForm):
    def send_mail(
        self,
        subject_template_name: str,
        email_template_name: str,
        context: dict[str, Any],
        from_email: str | None,
        to_email: str,
        html_email_template_name: str | None = None,
    ) -> None:
        body = render_to_string(email_template_name, context)
        try:
            mail.send_mail("Reset your Spades School password", body, from_email, [to_email])
        except (OSError, ValueError) as error:
            # Only its kind, because its text may quote the recipient.
            logger.error(
                "A password reset mail wasn't sent (%s). Check EMAIL_URL and DEFAULT_FROM_EMAIL.",
                type(error).__name__,
            )

from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import Group, User
from django.core.management.base import BaseCommand, CommandError

from lessons.classes.teachers import GROUP


class Command(BaseCommand):
    help = "Say which accounts may teach classes. It gives them no access to the admin."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", choices=["add", "remove", "list"])
        parser.add_argument("usernames", nargs="*", metavar="USERNAME")

    def handle(self, *args: Any, action: str, usernames: list[str], **options: Any) -> None:
        group = Group.objects.filter(name=GROUP).first()
        if group is None:
            raise CommandError(f"There is no {GROUP} group. `spades migrate` makes it.")
        if action != "list" and not usernames:
            raise CommandError(f"Name the accounts to {action}.")
        users = {user.username: user for user in User.objects.filter(username__in=usernames)}
        if unknown := [name for name in usernames if name not in users]:
            raise CommandError(f"No account is called {unknown[0]}. They need to sign up first.")
        if action == "add":
            group.user_set.add(*users.values())
        elif action == "remove":
            group.user_set.remove(*users.values())
        names = group.user_set.order_by("username").values_list("username", flat=True)
        self.stdout.write(f"{GROUP}: {', '.join(names) or 'nobody'}")

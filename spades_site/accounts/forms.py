import re
from typing import Any

from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import authenticate
from django.contrib.auth.forms import AuthenticationForm, UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest

NAME_TAKEN = "A user with that username already exists."
_EMAIL_HELP = "Optional. It is used only to reset a forgotten password."
_LONGEST_USERNAME = 150


def _names_like(typed: str) -> list[str]:
    """The usernames that differ from this one only by letter case, if at all."""
    if len(typed) > _LONGEST_USERNAME:
        return []
    # Not `iexact`, which on SQLite knows only the letters A to Z.
    users = User.objects.filter(username__iregex=f"^{re.escape(typed)}$")
    return list(users.values_list("username", flat=True))


class LoginForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password don't match. Capitals count in the password.",
    }

    def clean_username(self) -> str:
        """The name as its account spells it, so that the lockout counts all spellings as one.

        Where two accounts differ only by case, each keeps its exact spelling.
        """
        typed: str = self.cleaned_data["username"]
        names = _names_like(typed)
        return names[0] if len(names) == 1 else typed


class AdminLoginForm(AdminAuthenticationForm, LoginForm):
    pass


class SignUpForm(UserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("username", "email")
        help_texts = {"username": "Letters, digits and @ . + - _ only.", "email": _EMAIL_HELP}

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if _names_like(name):
            raise forms.ValidationError(NAME_TAKEN)
        return name


class EmailForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("email",)
        help_texts = {"email": _EMAIL_HELP}


class DeleteForm(forms.Form):
    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )
    sure = forms.BooleanField(
        label="Delete all that is stored about me, for good",
        error_messages={"required": "Tick the box to say that you are sure."},
    )

    def __init__(self, request: HttpRequest, *args: Any) -> None:
        super().__init__(*args)
        self.request = request
        if request.user.is_authenticated:
            self.fields["sure"].label = "Delete my account and all that is in it, for good"
        else:
            del self.fields["password"]

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        # Through the backends, so that guesses here count towards the login lockout.
        name = self.request.user.get_username()
        if authenticate(self.request, username=name, password=password) is None:
            raise forms.ValidationError("That isn't your password.")
        return password

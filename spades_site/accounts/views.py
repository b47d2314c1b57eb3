from typing import Any

from axes.utils import reset as forget_failed_logins
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from play.forms import NameForm
from play.models import Player
from play.web import limits
from play.web.downloads import download
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import posted, refused
from spades_site.accounts import data
from spades_site.accounts.forms import NAME_TAKEN, DeleteForm, EmailForm, LoginForm, SignUpForm
from spades_site.accounts.mail import ResetForm, can_send

BACKEND = "django.contrib.auth.backends.ModelBackend"


@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("accounts:home")
    form, status = SignUpForm(posted(request)), 200
    if form.is_valid():
        try:
            limits.SIGN_UPS.spend(limits.address(request))
            user = form.save(commit=False)  # Hashing is slow, so it stays out of the transaction.
            with transaction.atomic():
                user.save()
        except limits.LimitError as error:  # Caught here to keep what was typed.
            form.add_error(None, str(error))
            status = error.status
        except IntegrityError:  # Someone took the name while the password was being hashed.
            form.add_error("username", NAME_TAKEN)
        else:
            login(request, user, BACKEND)
            messages.success(request, "Welcome! Your progress and games are saved to your account.")
            return redirect("home")
    return render(request, "accounts/signup.html", {"form": form}, status=status)


class LogIn(auth.LoginView):
    template_name = "accounts/login.html"
    form_class = LoginForm


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" or not request.user.is_authenticated:
        return _account_page(request)
    form = EmailForm(request.POST, instance=request.user)
    if not form.is_valid():
        return _account_page(request, form=form)
    form.save()
    messages.success(request, "Your email address is saved.")
    return redirect("accounts:home")


@never_cache
def table_name(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("accounts:home")
    form = NameForm(request.POST)
    if not form.is_valid():
        return _account_page(request, name_form=form)
    player = ensure_player(request)
    player.name = form.cleaned_data["name"]
    player.save(update_fields=["name"])
    messages.success(request, "Your name is saved. New games will use it.")
    return redirect("accounts:home")


def _account_page(request: HttpRequest, **refused: BaseForm) -> HttpResponse:
    player, user = current_player(request), request.user
    context = {
        "player": player,
        "form": EmailForm(instance=user) if user.is_authenticated else None,
        "name_form": NameForm(initial={"name": player.name if player else ""}),
    }
    return render(request, "accounts/home.html", context | refused)


@never_cache
def export(request: HttpRequest) -> HttpResponseBase:
    player = ensure_player(request) if request.user.is_authenticated else current_player(request)
    if player is None:
        return redirect("accounts:home")
    limits.EXPORTS.spend(player.pk)
    pieces = data.export_text(player)
    return download(request, pieces, "spades-school-data.json", "application/json")


@sensitive_post_parameters()
def delete(request: HttpRequest) -> HttpResponse:
    form = DeleteForm(request, posted(request))
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    player, user = current_player(request), request.user
    with transaction.atomic():
        if player:
            data.forget(Player.objects.filter(pk=player.pk))
        if isinstance(user, User):
            forget_failed_logins(username=user.username)
            user.delete()
    logout(request)
    deleted = "Your account and its data have" if isinstance(user, User) else "Your data has"
    messages.success(request, f"{deleted} been deleted.")
    return redirect("home")


class ChangePassword(auth.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:home")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, "Your password is changed.")
        return super().form_valid(form)


class ResetPassword(auth.PasswordResetView):
    template_name = "accounts/reset.html"
    form_class = ResetForm
    email_template_name = "accounts/reset_email.txt"
    success_url = reverse_lazy("accounts:login")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.MAIL_CONFIGURED:
            reason = (
                "This site can't send email. Ask whoever runs it to set a new password for you."
            )
            return refused(request, "No reset by mail", reason, status=200)
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        limits.RESET_MAILS.spend(limits.address(self.request))
        if not can_send():
            form.add_error(
                None,
                "This site can't send email just now. Try again later, "
                "or ask whoever runs it to set a new password for you.",
            )
            return self.render_to_response(self.get_context_data(form=form), status=503)
        messages.success(self.request, "If an account has that address, a link is on its way.")
        return super().form_valid(form)


class ChooseNewPassword(auth.PasswordResetConfirmView):
    template_name = "accounts/password.html"
    post_reset_login = True
    post_reset_login_backend = BACKEND
    success_url = reverse_lazy("accounts:home")

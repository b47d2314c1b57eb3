from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from play.models import Player
from play.web import limits
from play.web.identity import current_player
from spades_site.accounts import data
from spades_site.accounts.forms import DeleteForm, EmailForm, SignUpForm

BACKEND = "django.contrib.auth.backends.ModelBackend"


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("accounts:home")
    form = SignUpForm(_posted(request))
    if form.is_valid():
        try:
            limits.SIGN_UPS.spend(limits.address(request))
        except limits.LimitError as error:
            form.add_error(None, str(error))
            return render(request, "accounts/signup.html", {"form": form}, status=error.status)
        login(request, form.save(), BACKEND)
        messages.success(request, "Welcome! Your progress and games are saved to your account.")
        return redirect("home")
    return render(request, "accounts/signup.html", {"form": form})


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    form = None
    if request.user.is_authenticated:
        form = EmailForm(_posted(request), instance=request.user)
        if form.is_valid():
            form.save()
            messages.success(request, "Your email address is saved.")
            return redirect("accounts:home")
    return render(request, "accounts/home.html", {"form": form, "player": current_player(request)})


@never_cache
def export(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None and request.user.is_authenticated:
        player, _ = Player.objects.get_or_create(user=request.user)
    if player is None:
        return redirect("accounts:home")
    try:
        limits.EXPORTS.spend(player.pk)
    except limits.LimitError as error:
        return error.page(request)
    response = JsonResponse(data.export(player), json_dumps_params={"indent": 1})
    response["Content-Disposition"] = 'attachment; filename="spades-school-data.json"'
    return response


@sensitive_post_parameters()
def delete(request: HttpRequest) -> HttpResponse:
    form = DeleteForm(request, _posted(request))
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    player, user = current_player(request), request.user
    with transaction.atomic():
        if player:
            data.forget(Player.objects.filter(pk=player.pk))
        if isinstance(user, User):
            user.delete()
    logout(request)
    messages.success(request, "Your data has been deleted.")
    return redirect("home")


class ChangePassword(auth.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:home")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, "Your password is changed.")
        return super().form_valid(form)


class ResetPassword(auth.PasswordResetView):
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_email.txt"
    success_url = reverse_lazy("accounts:login")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.MAIL_CONFIGURED:
            reason = (
                "This site can't send email. Ask whoever runs it to set a new password for you."
            )
            return render(
                request, "refused.html", {"heading": "No reset by mail", "reason": reason}
            )
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            limits.RESET_MAILS.spend(limits.address(self.request))
        except limits.LimitError as error:
            return error.page(self.request)
        messages.success(self.request, "If an account has that address, a link is on its way.")
        return super().form_valid(form)


class ChooseNewPassword(auth.PasswordResetConfirmView):
    template_name = "accounts/password.html"
    post_reset_login = True
    post_reset_login_backend = BACKEND
    success_url = reverse_lazy("accounts:home")

"""A pupil's way in and out."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from lessons.classes import codes, membership
from lessons.classes.models import LONGEST_NAME, ClassError, Classroom, Pupil
from lessons.classes.views.access import enrolled, for_pupil
from play.web import identity
from play.web.limits import LimitError


@never_cache
@sensitive_post_parameters("code")
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    """Ask for a code, then say what the teacher will see, and join only once that is accepted."""
    typed = request.POST.get("code", code or request.GET.get("code", ""))[:200]
    if not typed and request.method != "POST":
        return render(request, "classes/code_form.html")
    try:
        found = codes.look_up(request, typed)
        classroom = found if isinstance(found, Classroom) else found.classroom
        me = enrolled(request, classroom.key)
        if me and (found == me or (found == classroom and request.user.is_authenticated)):
            return redirect(classroom)
        membership.check_open(request, found)
    except (ClassError, LimitError) as error:
        status = error.status if isinstance(error, LimitError) else 200
        context = {"code": typed, "error": error}
        return render(request, "classes/code_form.html", context, status=status)
    return _confirm(request, classroom, found if isinstance(found, Pupil) else None, me)


def _confirm(
    request: HttpRequest, classroom: Classroom, pupil: Pupil | None, me: Pupil | None
) -> HttpResponse:
    name, same_person, fault = request.POST.get("name"), "same_person" in request.POST, ""
    try:
        if pupil and "accept" in request.POST:
            membership.come_in(request, pupil, same_person)
            return redirect(classroom)
        if not pupil and name is not None:
            membership.join(request, classroom, name, same_person)
            return redirect(classroom)
    except ClassError as error:
        fault = str(error)
    context = {
        "classroom": classroom,
        "pupil": pupil,
        "code": pupil.code if pupil else classroom.code,
        "name": name or "",
        "longest": LONGEST_NAME,
        "error": fault,
        "me": me,
        "earlier": None if me else membership.guest_pupil(request),
    }
    return render(request, "classes/join.html", context)


@for_pupil
def leave(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classes/leave.html", {"classroom": pupil.classroom, "me": pupil})
    membership.remove(pupil)
    messages.success(request, f"You have left {pupil.classroom}. Your progress is still yours.")
    return redirect("classes:index")


@require_POST
@for_pupil
def sign_out(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    """For a pupil with no account, on a shared device."""
    if pupil.has_account:
        return redirect("accounts:home")
    identity.switch_guest(request, None)
    messages.success(request, "You are signed out. Your personal code lets you back in.")
    return redirect("classes:join")

"""The teacher's room, and a pupil's way to their seat."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from lessons.classes import results, room
from lessons.classes.models import ClassError, Classroom
from lessons.classes.room_forms import SendForm
from lessons.classes.views.access import enrolled, for_teacher, require_active
from play.web.limits import LimitError
from play.web.shortcuts import posted


@for_teacher
def overview(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if HtmxDetails(request):
        return render(request, "classes/parts/tables.html", _tables(classroom))
    form = SendForm(classroom, posted(request), request.GET.get("deal", ""))
    if form.is_valid():
        data = form.cleaned_data
        try:
            require_active(classroom)
            room.send(
                classroom,
                data["deal"],
                form.present,
                data["per_table"],
                hints=data["hints"],
                new_seats=data["new_seats"],
            )
        except (ClassError, LimitError) as error:
            form.add_error(None, str(error))
        else:
            return redirect("classes:room", classroom.key)
    context = {"tab": "room", "form": form, "deals": classroom.deals.all(), **_tables(classroom)}
    return render(request, "classes/room.html", context)


def _tables(classroom: Classroom) -> dict[str, object]:
    tables = results.results(classroom, room.open_tables(classroom))
    return {
        "classroom": classroom,
        "tables": tables,
        "paused": any(each.status == "Paused" for each in tables),
    }


@require_POST
@for_teacher
def control(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    action = request.POST.get("action")
    if action == "end":
        room.end(classroom)
    elif action in ("pause", "resume"):
        room.pause(classroom, action == "pause")
    return redirect("classes:room", classroom.key)


@never_cache
def seat(request: HttpRequest, key: str) -> HttpResponse:
    """Where every class table leads: to the pupil's next one, or else back to the class."""
    pupil = enrolled(request, key)
    if pupil is None:
        return HttpResponseClientRefresh() if HtmxDetails(request) else redirect("classes:index")
    table = room.table_of(pupil)
    if not HtmxDetails(request):
        return redirect(table or pupil.classroom)
    if request.GET.get("shown") == ("yes" if table else "no"):
        return HttpResponse(status=204)  # Or a screen reader would say it again.
    context = {"classroom": pupil.classroom, "seat": table}
    return render(request, "classes/parts/seat_call.html", context)

from django import forms

from lessons.classes.models import Classroom


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Classroom
        fields: tuple[str, ...] = ("name", "teacher_name")


class SettingsForm(ClassForm):
    class Meta(ClassForm.Meta):
        fields = (*ClassForm.Meta.fields, "joinable")

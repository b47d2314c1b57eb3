from django.contrib.auth.views import LogoutView
from django.urls import path

from spades_site.accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="home"),
    path("name/", views.table_name, name="name"),
    path("signup/", views.sign_up, name="signup"),
    path("login/", views.LogIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", views.ChangePassword.as_view(), name="password"),
    path("reset/", views.ResetPassword.as_view(), name="reset"),
    path("reset/<uidb64>/<token>/", views.ChooseNewPassword.as_view(), name="new-password"),
    path("export/", views.export, name="export"),
    path("delete/", views.delete, name="delete"),
]

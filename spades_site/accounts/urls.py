from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from spades_site.accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="home"),
    path("signup/", views.sign_up, name="signup"),
    path("login/", LoginView.as_view(template_name="accounts/login.html"), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", views.ChangePassword.as_view(), name="password"),
    path("reset/", views.ResetPassword.as_view(), name="reset"),
    path("reset/<uidb64>/<token>/", views.ChooseNewPassword.as_view(), name="new-password"),
    path("export/", views.export, name="export"),
    path("delete/", views.delete, name="delete"),
]

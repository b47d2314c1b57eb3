"""The pages under /classes/. `access` decides who gets each."""

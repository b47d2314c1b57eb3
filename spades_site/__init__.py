"""The site: settings, commands, accounts and reference pages."""

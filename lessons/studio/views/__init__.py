"""The studio's pages. Each checks its permission through `access.needs`."""

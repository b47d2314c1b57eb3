"""The lesson studio: writing, publishing and following lessons inside the admin."""

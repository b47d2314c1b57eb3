"""The test that ends each course. See docs/course-tests.md."""

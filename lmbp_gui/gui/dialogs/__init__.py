"""Jobs that have a window or a menu of their own."""

"""The application: its window, menus, actions and status line."""

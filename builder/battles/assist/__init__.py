"""Help for a person at the table: routes, drop points, options and hints."""

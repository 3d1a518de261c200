"""`python -m builder` is the `diskwars` command. The desktop launcher starts the app this way."""

from builder.cli.main import main

raise SystemExit(main())

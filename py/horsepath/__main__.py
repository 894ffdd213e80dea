"""`python -m horsepath` is the `horsepath` command."""

from horsepath.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

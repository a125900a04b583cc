"""`python -m tutor` is the `tutor` command."""

from tutor.cli.main import main

if __name__ == "__main__":
    main()

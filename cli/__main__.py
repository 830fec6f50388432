"""`python -m scopegate.cli`."""

from scopegate.cli.main import main

if __name__ == "__main__":
    main()

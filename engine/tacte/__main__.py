"""`python -m tacte` is the `tacte` command."""

from tacte.cli import main

if __name__ == "__main__":
    main()

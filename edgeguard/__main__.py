import sys


def main() -> None:
    """A hook is handed on before the command line's library is even imported."""
    if sys.argv[1:2] == ["hook"]:
        from edgeguard.hooks.client import forward

        if forward(sys.argv[2:]):
            return
    from edgeguard import cli

    cli.main(prog_name="edgeguard")


if __name__ == "__main__":
    main()

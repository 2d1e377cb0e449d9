"""The ways in which a trial fails."""


class Fault(Exception):
    """The hall has broken a promise."""


class Lost(Fault):
    """Something that it acknowledged or showed is gone."""


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise Fault(f"{what}: found {found!r}, and not {wanted!r}")

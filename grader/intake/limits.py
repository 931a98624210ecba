"""How much one submission, and one download, may hold. `docs/lms.md` states the same figures."""

from hoarding.grader.intake.names import quoted

MB = 1024 * 1024

MAX_BYTES = 200 * MB
MAX_FILES = 5_000
MAX_ENTRIES = 50_000  # of one archive, clutter included
MAX_NESTING = 4
MAX_DEPTH = 32
MAX_7Z_MEMORY = 1024 * MB

MAX_DOWNLOAD_BYTES = 16 * 1024 * MB
MAX_DOWNLOAD_ENTRIES = 500_000
MAX_SPOOLED_BYTES = 2 * 1024 * MB  # of a mailbox or download that is itself inside an archive


class Refused(Exception):
    """This one submission can't be unpacked. The text says why, and is safe to show."""

    @property
    def reason(self) -> str:
        return str(self)


def too_large(limit: int) -> Refused:
    return Refused(f"Unpacked, it passes the size limit of {limit // MB:,} MB. Hand in the sources alone.")


def too_many(limit: int) -> Refused:
    return Refused(f"It passes the limit of {limit:,} files and folders. Hand in the sources alone.")


def damaged(name: str) -> Refused:
    return Refused(f"{quoted(name)} is damaged, cut short or not an archive. Make or download it again.")


def unusual(name: str) -> Refused:
    return Refused(f"{quoted(name)} uses an unusual compression. Make an ordinary zip.")


def locked(name: str) -> Refused:
    return Refused(f"{quoted(name)} needs a password. Make it again without one.")

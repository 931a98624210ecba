"""Locks that tell a running grader from one that was killed."""


def try_lock(descriptor: int, *, if_unsupported: bool = True) -> bool:
    """Locks an open file until it is closed. False if another process holds it."""
    import fcntl

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:  # some network file systems have no locks
        return if_unsupported
    return True

"""The SSH server. Each player gets a process on a pty, so that no player can disturb another.

A connection passes through `server`, `login` and `channel`. Then `fork_server` starts a process for
it, which runs `visit`.
"""

"""The SSH server. Each player gets a process on a pty, so that no player can disturb another.

server   listens, and stops cleanly           login   who a connection is
channel  carries bytes to and from a pty      lobby   who is here, and who may come in
forker   the warm process that forks players  visit   runs in the player's process
forced   the same visit under a stock sshd    keys    the host's key, and those that it admits
"""

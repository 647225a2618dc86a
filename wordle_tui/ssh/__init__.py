"""The SSH server. Each player gets a process on a pty, so that no player can disturb another.

server   listens, and keeps count        login    who a connection is
channel  carries bytes to and from a pty  forker   the warm process that players are forked from
visit    runs in the player's process     forced   the same visit under an ordinary sshd
"""

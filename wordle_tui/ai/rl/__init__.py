"""Agents trained by reinforcement learning.

Playing needs NumPy alone: `observation`, `network`, `weights_file` and `agent`.
`environment` needs Gymnasium, and `policy` and `training` need torch and Stable-Baselines3.
"""

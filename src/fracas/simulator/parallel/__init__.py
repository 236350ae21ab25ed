"""Sharing fights out among this process, other processes or a cluster."""

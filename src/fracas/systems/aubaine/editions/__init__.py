"""Aubaine's other editions. Each replaces whole rules, and lays its words and data over ours."""
